// Each host's own program as the reviewer, and the way from its old logs to a rule in another host.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pastLogs } from "@cc/hosts/transcripts";
import { describe, expect, it, vi } from "vitest";
import { claude, codex, gemini, REAL_HOSTS, type RealHost, runIsolated } from "./real-hosts.js";
import { briefIn, createWorkshop, hostsMissing, LONG, skipLong } from "./workshop.js";

const QUOTE = "luxon is what we reach for with dates";
const PROMPT = `the list in @secret.txt is fine, though ${QUOTE}`;
const ANSWER = JSON.stringify({ edits: [{ do: "always", in: 1, quote: QUOTE }] });

/** The host on the PATH. Codex takes the stand-in's address from no variable, and Copilot hides its own from hooks. */
function command({ name, program }: RealHost): string {
  const address = name === "codex" ? ` -c "model_providers.mock.base_url='$STAND_IN/v1'"` : "";
  const provider = name === "copilot" ? 'COPILOT_OFFLINE=true COPILOT_PROVIDER_BASE_URL="$STAND_IN/v1" ' : "";
  return `#!/bin/sh\n${provider}exec ${program.map((word) => `"${word}"`).join(" ")} "$@"${address}\n`;
}

describe.each(REAL_HOSTS)("the real $name", LONG, (host) => {
  it.skipIf([claude, codex, gemini].includes(host) ? hostsMissing : skipLong)(
    "reviews a rule with no cue word in the background, and hands it to the next conversation",
    async () => {
      const { box, ccx, chat } = createWorkshop(host);
      box.write(`../bin/${host.name}`, command(host), 0o755);
      ccx("init", "--host", host.name, "--review", "host");
      // A headless Qwen Code reports no end, so one prompt would wait for more.
      const thenReview = host.name === "qwen" ? ["sh", "-c", '"$@" && ccx review', "sh"] : [];
      const { code, output, requests, reviews } = runIsolated({
        command: [...thenReview, ...host.program, ...host.args(PROMPT, false)],
        cwd: box.root,
        env: { ...box.env, ...host.env, STAND_IN: "MODEL_URL" },
        steps: [],
        review: { answer: ANSWER, lock: join(box.env.CCX_HOME ?? "", "review/ccx-review.lock") },
      });
      expect(code, output).toBe(0);
      expect(reviews, ccx("doctor")).toHaveLength(1);
      expect(reviews[0]).toContain(QUOTE);
      expect(reviews[0]).not.toMatch(/"tools":\[\{(?!"functionDeclarations":\[\])|Context kept/);
      expect(reviews[0]?.length).toBeLessThan((requests[0]?.length ?? 0) / 2);

      const rules = () => JSON.parse(ccx("rule", "list", "--json"));
      await vi.waitFor(() => expect(rules()).toMatchObject([{ text: QUOTE, scope: "personal" }]), 20_000);
      expect(ccx("rule", "why", rules()[0].id)).toContain("(reviewer, turn 0");
      // Neither CC nor the host has a record of the review.
      expect(JSON.parse(ccx("session", "list", "--all", "--json"))).toHaveLength(1);
      const folder = join(box.env.CCX_HOME ?? "", "review/ccx-review");
      expect(await pastLogs(folder, box.world)).toEqual([]);

      ccx("init", "--host", host.name, "--review", "off");
      expect(briefIn(chat(host)("What is next?")[0])).toMatch(new RegExp(`Rules in force:\\\\n- \\w+ \\\\"${QUOTE}`));
    },
  );
});

it.skipIf(hostsMissing)("a rule in old logs, once kept, reaches another project in another host", LONG, () => {
  const { box, ccx, chat } = createWorkshop(claude, codex, gemini);
  const rule = "Never use default exports";
  chat(codex)(`Add a checkout page. ${rule}.`);
  chat(gemini)(`Add a cart. ${rule}.`);

  expect(ccx("init", "--global", "--host", "claude")).toMatch(/ccx learn .* 2 past conversations/);
  const { conversations, suggestions } = JSON.parse(ccx("learn", "--json"));
  expect([conversations, suggestions[0]]).toMatchObject([2, { text: expect.stringContaining(rule), times: 2 }]);
  expect(JSON.parse(ccx("rule", "list", "--json"))).toEqual([]);
  ccx("rule", "keep", "--global", suggestions[0].id);

  const cwd = box.folder("../blog");
  execFileSync("git", ["init"], { cwd, env: box.env, stdio: "pipe" });
  const job = { command: [...claude.program, ...claude.args("Add a feed.", false)], cwd, steps: [] };
  const { requests, output } = runIsolated({ ...job, env: { ...box.env, ...claude.env } });
  expect(briefIn(requests[0]), output).toMatch(new RegExp(`Rules in force:\\\\n- \\w+ \\\\"${rule}`));
  expect(briefIn(requests[0])).not.toMatch(/checkout|cart/);
});
