// Credentials that their issuers make recognisable, wherever they stand.
import { isName } from "./judge-value.js";
import type { Span } from "./span.js";
import { PREFIXES, SHAPES } from "./token-formats.generated.js";

/** What the rule set lacks, or knows only beside the provider's name. */
const MORE_PREFIXES =
  "sk- sk_ whsec_ GOCSPX- ya29. 1//0 xoxa- xoxp- xoxr- xoxs- hvs. hvr. dp.st. dp.sa. dp.ct. tskey- sq0csp- squ_ sqp_ sqa_ " +
  "NRAK- NRII- nfp_ fo1_ fm2_ tvly- jina_ lin_oauth_ secret_ sl. sk.eyJ HRKU- FLWSECK- key- pat-na1- pat-eu1- access_token$";
const MORE_SHAPES = [
  "eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w.-]*", // JWT
  "(?:AKIA|ASIA)[A-Z\\d]{16}", // AWS
  "AIza[\\w-]{30,}", // Google
  "AAAA[\\w-]{7}:APA91b[\\w-]{100,}", // Firebase
  "(?:bot)?\\d{8,10}:AA[\\w-]{30,}", // Telegram
  "[MNO][A-Za-z\\d]{23,27}\\.[\\w-]{6}\\.[\\w-]{27,40}", // Discord
  "[a-f\\d]{32}-us\\d\\d?", // Mailchimp
  "oy2[a-z\\d]{43}", // NuGet
  "ATBB\\w{24,}", // Bitbucket
  "A{20}[A-Za-z\\d]{0,30}%[\\w%]{40,}", // X
  "LS0tLS1CRUdJTiB(?:SU0EgUFJJVkFURS|QUklWQVRF|FQyBQUklWQVRF|PUEVOU1NIIFBSSVZBVEU)[\\w+/]+=*", // A private key in base64
];

/** An end that was cut off is missing, so the block then reaches as far as its lines look like a key's. */
const PRIVATE_KEY =
  /-{4,5} ?BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}(?:(?:(?!BEGIN )[\s\S]){0,20000}?-{4,5} ?END [A-Z\d ]{0,50}-{4,5}|(?:(?:[\s>]|\\[rn]){1,20}(?:[\w+/=]{16,}|[\w-]{1,20}: .*)){1,400})|(?<=^Private-Lines: \d{1,3}\r?\n)[A-Za-z\d+/=\r\n]+(?=\n)/gm;

const RUN = /[\w$][\w.~+/=:$!|%-]{15,}/g;
const START = /(?<=^|[=:/|!.+]|%[\dA-F]{2})[\w$]/g;
const TAIL = /^[\w+/-]+(?:[.$][\w+/-]+)*=*/;
const LONGEST_TOKEN = 8192;
const LONGEST_PREFIX = 26;

let known: { prefixes: Set<string>; shapes: RegExp } | undefined;

/** Lengths change and tokens get cut short, so any random tail will do. A short prefix asks for a longer one. */
function prefixedLength(text: string, prefixes: Set<string>): number {
  for (let size = 3; size <= LONGEST_PREFIX; size++) {
    if (!prefixes.has(text.slice(0, size))) continue;
    const tail = TAIL.exec(text.slice(size, size + 100))?.[0] ?? "";
    const shortest = text.startsWith("sk-") ? 16 : size === 3 ? 26 : size === 4 ? 20 : 10;
    const isRandom =
      tail
        .match(/[A-Za-z\d]{10,}/g)
        ?.some((piece) => piece.length >= 20 || (/[A-Z\d]/.test(piece) && !isName(piece))) ||
      (size > 4 && tail.length >= 20 && /\d/.test(tail) && !isName(tail));
    if (tail.length >= shortest && isRandom) return size + (TAIL.exec(text.slice(size))?.[0].length ?? 0);
  }
  return 0;
}

export function* findByShape(text: string): Generator<Span> {
  if (text.includes("PRIVATE KEY") || text.includes("Private-Lines")) {
    for (const { 0: block, index } of text.matchAll(PRIVATE_KEY)) yield [index, index + block.length];
  }
  for (const { 0: run, index } of text.matchAll(RUN)) {
    // Most long runs are paths and names, and a hook should not pay for the tables because of them.
    if (!/\d|[A-Z].{0,40}[A-Z]|[a-z]{20}/.test(run)) continue;
    known ??= {
      prefixes: new Set(`${PREFIXES} ${MORE_PREFIXES}`.split(" ")),
      shapes: new RegExp(`^(?:${[...MORE_SHAPES, ...SHAPES].join("|")})(?![A-Za-z\\d])`),
    };
    // In JSON or a log, a line may begin after a written \n.
    const escaped = text[index - 1] === "\\" ? [1] : [];
    let done = 0;
    for (const start of [...escaped, ...Array.from(run.matchAll(START), (found) => found.index)]) {
      if (start < done) continue;
      const rest = run.slice(start, start + LONGEST_TOKEN);
      const shaped = known.shapes.exec(rest)?.[0].replace(/\.$/, "") ?? "";
      const length =
        (shaped.length > 30 || !isName(shaped) || /^A[A-Z\d]+$/.test(shaped) ? shaped.length : 0) ||
        prefixedLength(rest, known.prefixes);
      if (length === 0) continue;
      done = start + length;
      yield [index + start, index + done];
    }
  }
}
