// Each plugin, put in by its host's own installer.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { RULE } from "../drive-hook.js";
import { claude, codex, gemini } from "./real-hosts.js";
import { briefIn, createWorkshop, hostsMissing, LONG, skipLong } from "./workshop.js";

const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));

const PLUGINS = [
  {
    host: claude,
    install: [
      ["plugin", "validate", "--strict", REPOSITORY],
      ["plugin", "validate", "--strict", join(REPOSITORY, "plugins/claude")],
      ["plugin", "marketplace", "add", REPOSITORY],
      ["plugin", "install", "cc@cc-context"],
    ],
    recall: claude.mcp("recall", { query: "exports" }, "plugin_cc_cc"),
  },
  {
    host: codex,
    install: [
      ["plugin", "marketplace", "add", REPOSITORY],
      ["plugin", "add", "cc@cc-context"],
    ],
    recall: codex.mcp("recall", { query: "exports" }),
  },
  {
    host: gemini,
    install: [["extensions", "install", "--consent", join(REPOSITORY, "plugins/gemini")]],
    recall: gemini.mcp("recall", { query: "exports" }),
  },
];

describe.skipIf(hostsMissing).each(PLUGINS)("the plugin of $host.name", LONG, ({ host, install, recall }) => {
  function installed() {
    const shop = createWorkshop(host);
    // Gemini CLI asks whether to trust the folder that an extension comes from.
    const trusted = { [shop.box.root]: "TRUST_FOLDER", [join(REPOSITORY, "plugins")]: "TRUST_FOLDER" };
    shop.box.write("../home/.gemini/trustedFolders.json", JSON.stringify(trusted));
    for (const args of install) shop.run(host, args);
    return shop;
  }

  it("installs, and then records, briefs, guards and serves the tools", () => {
    const { box, ccx, chat, turns } = installed();
    ccx("rule", "add", "Legacy is frozen", "--deny-path", "legacy/**");
    const requests = chat(host)(`${RULE}.`, [host.write(join(box.root, "legacy/a.js")), recall]);
    expect(briefIn(requests[0])).toContain("Legacy is frozen");
    expect(existsSync(join(box.root, "legacy"))).toBe(false);
    expect(new RegExp(`results.{0,400}${RULE}`).test(requests[2] ?? ""), requests[2]?.slice(-600)).toBe(true);
    expect(turns()).toEqual([`user: ${RULE}.`, "assistant: Done."]);
    expect(box.files()).toEqual({});
  });

  it.skipIf(skipLong || host === codex)("has commands, which the model never sees", () => {
    const { ccx, run } = installed();
    const command = (words: string) => {
      const { output, requests } = run(host, host.args(words, false));
      expect(requests).toEqual([]);
      return output;
    };
    expect(command(`/cc:keep ${RULE}`)).toContain("is kept for later conversations");
    const id = /\b(r\w+) "Never use default/.exec(command("/cc:rules"))?.[1];
    expect(command(`/cc:undo ${id}`)).toContain("is withdrawn");
    expect(ccx("rule", "list")).not.toContain(RULE);
  });
});
