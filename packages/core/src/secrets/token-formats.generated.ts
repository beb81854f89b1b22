// Made by scripts/derive-token-formats.ts from the rules of Betterleaks 2.0, the successor of Gitleaks.
// https://github.com/betterleaks/betterleaks. MIT licence: see NOTICE.

/** What providers put before the random part of a token. */
export const PREFIXES = "$aact_hmlg_ $aact_prod_ A3- AGE-SECRET-KEY- AIK_CI_ AIK_SECRET_ API- AQ. BBDC- CCDB1_ CCIPAT_ CLOJARS_ FLWSECK_TEST- PMAK- SG. SWMKEY-1- SWMTKN-1- api_live. api_live_ca. api_live_us. api_org_ apify_api_ apk_ authress_ bedrock-api-key- bkaa_ bkaj_ bkar_ bkct_ bkpat_ bkps_ bkpt_ bkua_ cog_ configcat-sdk- csa_ csk- dckr_oat_ dckr_pat_ ddp_ doo_v1_ dop_v1_ dor_v1_ dp.pt. dt0c01. duffel_live_ duffel_test_ dvc_client_ dvc_mobile_ dvc_server_ essu_ ext_ figd_ fio-u- gho_ ghp_ ghr_ ghs_ ghu_ github_pat_ glagent- glc_ glcbt- gldt- glffct- glft- glimt- gloas- glpat- glptt- glrt- glsa_ glsoat- gsk_ hf_ hvb. ico- ion_ lin_api_ lip_ llx- lsv2_pt_ lsv2_sk_ mdb_sa_sk_ mercury_production_ mergify_application_key_ mlsn. napi_ npm_ ntn_ nvapi- nyk_ ops_ os_v2_app_ os_v2_org_ p8e- pat. pcsk_ pdl_live_apikey_ persona_production_ phx_ pina_ pnu_ polar_at_ polar_oat_ polar_pat_ pplx- prf_ pscale_oauth_ pscale_pw_ pscale_tkn_ pul- pypi- r8_ ramp_sec_ rdme_ re_ rk_live_ rk_prod_ rk_test_ rnd_ rootly_ rpa_ rubygems_ s-s4t2af- s-s4t2ud- samsara_api_ sat. sb_secret_ sbp_ sc_ scauth_ sgp_ sha256~ shippo_live_ shippo_test_ shpat_ shpca_ shppa_ shpss_ sk-admin- sk-ant-admin01- sk-ant-api03- sk-api- sk-lf- sk-or-v1- sk-proj- sk-svcacct- sk_car_ sk_live_ sk_prod_ sk_test_ sm_aat_ sm_pat_ sm_sat_ sntrys_ sntryu_ tgp_v1_ tk-us- tskey-api- tss_ ucat_ unkey_ vca_ vci_ vck_ vcp_ vcr_ vtwn_ waka_ wandb_v1_ xai- xapp- xkeysib- xnd_production_ xoxb- xoxc- xoxd- xoxe- zpka_";

/** Whole tokens that have no such prefix. */
export const SHAPES = [
  "pat[A-Za-z0-9]{14}\\.[a-f0-9]{64}",
  "AKCp[A-Za-z0-9]{68,70}",
  "cmVmd[A-Za-z0-9]{59}",
  "ATAT[A-Za-z0-9_\\-=]{100,}",
  "(?:A3T[A-Z0-9]|AKIA|ASIA|ABIA|ACCA)[A-Z2-7]{16}",
  "ABSK[A-Za-z0-9+/]{109,269}={0,2}",
  "[a-zA-Z0-9_~.]{3}\\dQ~[a-zA-Z0-9_~.-]{31,34}",
  "BSA[A-Za-z0-9_-]{24,40}",
  "cnvca[a-zA-Z0-9_-]{51}",
  "4b1d[A-Za-z0-9]{38}",
  "cf[ua]t_[A-Za-z0-9]{40}[a-f0-9]{8}",
  "v1\\.0-[a-f0-9]{24}-[a-f0-9]{146}",
  "dapi[a-f0-9]{32}(?:-\\d)?",
  "AstraCS:[A-Za-z0-9]{20,}",
  "EZAK[a-zA-Z0-9]{54}",
  "EZTK[a-zA-Z0-9]{54}",
  "EXO[a-zA-Z0-9]{24,30}",
  "\\d{15,16}(\\||%)[0-9a-z\\-_]{27,40}",
  "EAA[MC][a-zA-Z0-9]{100,}",
  "AIza[\\w-]{35}",
  "GR1348941[\\w-]{20}",
  "eyJrIjoi[A-Za-z0-9+/]{40,380}={0,2}",
  "[a-z0-9]{14}\\.(?:atlasv1)\\.[a-z0-9\\-_=]{60,70}",
  "(HRKU-AA[0-9a-zA-Z_-]{58})",
  "[A-Za-z0-9]{6}_[A-Za-z0-9]{29}_mmk",
  "eyJtaXJv[A-Za-z0-9-]{10,64}_[A-Za-z0-9_-]{20,64}",
  "00[A-Za-z0-9]{13}![A-Za-z0-9._-]{80,260}",
  "xoxe.xox[bp]-\\d-[A-Z0-9]{163,166}",
  "xox[os]-\\d+-\\d+-\\d+-[a-fA-F\\d]+",
  "xox[ar]-(?:\\d-)?[0-9a-zA-Z]{8,48}",
  "xox[pe](?:-[0-9]{10,13}){3}-[a-zA-Z0-9-]{28,34}",
  "(?:EAAA|sq0atp-)[\\w-]{22,60}",
  "[A-Za-z0-9+/]{22}==:[A-Za-z0-9]{32}",
  "SK[0-9a-fA-F]{32}",
  "(?:hvs\\.[\\w-]{90,120}|s\\.(?:[a-z0-9]{24}))"
];
