import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inTempFolder, race } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { topicAt, turnAt } from "../tools/sample-text.js";
import { inRepository, makeProject, packed } from "../tools/servers.js";

const CCX = packed("dist/ccx/ccx.cjs");
const PEER = inRepository(".cache/peers/node_modules/context-mode");
const TURNS = 10_000;
const ROUNDS = 31;

/** Whole hook calls with 10,000 turns stored, beside a Node that does nothing and beside context-mode's hooks. */
export const hooks = () =>
  inTempFolder(async (home): Promise<Result[]> => {
    const [guarded, plain] = [makeProject(home, "CC"), makeProject(join(home, "plain"), "CC")];
    const peers = makeProject(home, "server-memory");
    if (Number.parseInt(process.versions.node, 10) < 24) throw new Error("Run the hooks suite on Node 24 or newer.");
    // There context-mode stores through Node's own SQLite, but each hook would still try to fetch this binary.
    const binaries = join(PEER, "node_modules/better-sqlite3/build/Release");
    mkdirSync(binaries, { recursive: true });
    for (const name of ["", `.abi${process.versions.modules}`])
      writeFileSync(join(binaries, `better_sqlite3${name}.node`), "");
    // Inherited variables can slow a bare Node, which would flatter the ratio.
    const node = (cwd: string, args: string[], input = "") =>
      execFileSync(process.execPath, args, {
        cwd,
        env: { HOME: home, TMPDIR: home },
        input,
        encoding: "utf8",
        stdio: "pipe",
      });
    const transcript = join(home, "chat.jsonl");
    writeFileSync(transcript, Array.from({ length: TURNS }, (_, index) => JSON.stringify(turnAt(index))).join("\n"));
    for (const cwd of [guarded, plain]) node(cwd, [CCX, "observe", "--session", "bench", "--file", transcript]);
    const guard = ["--deny-path", "legacy/**", "--deny-command", "git push --force"];
    node(guarded, [CCX, "rule", "add", "Legacy is frozen", "--scope", "project", ...guard]);

    const tool = (tool_name: string, tool_input: object) => ["PreToolUse", { tool_name, tool_input }] as const;
    const prompt = (prompt: string) => ["UserPromptSubmit", { prompt }] as const;
    const events = {
      "with a rule": (round: number) => prompt(`From now on, keep the cart timeout under ${100 + round} seconds.`),
      "with a question": (round: number) => prompt(`Where is the ${topicAt(round)} defined?`),
      "at start": () => ["SessionStart", { source: "compact" }] as const,
      "before an edit": () => tool("Edit", { file_path: "src/cart.ts" }),
      "before a command": () => tool("Bash", { command: "npm test -- cart > test.log" }),
    };
    const payload = (cwd: string, [hook_event_name, fields]: readonly [string, object]) =>
      JSON.stringify({ hook_event_name, session_id: "bench", cwd, ...fields });
    const ours = (cwd: string, event: readonly [string, object]) =>
      node(cwd, [CCX, "hook", "claude"], payload(cwd, event));
    const theirs = (event: readonly [string, object]) =>
      node(peers, [join(PEER, `hooks/${event[0].toLowerCase()}.mjs`)], payload(peers, event));
    if (!ours(guarded, tool("Write", { file_path: "legacy/a.js" })).includes('"deny"'))
      throw new Error("No guard held.");

    const results: Result[] = [];
    for (const [name, event] of Object.entries(events)) {
      const isTool = name.startsWith("before");
      const times = await race(
        { rounds: ROUNDS, warmUp: 2 },
        {
          bare: () => node(home, ["-e", "0"]),
          guarded: (round) => ours(guarded, event(round)),
          plain: (round) => isTool && ours(plain, event(round)),
          peer: (round) => theirs(event(round)),
        },
      );
      const bare = { against: "node -e 0", base: times.bare };
      results.push(
        { what: `hook ${name}`, value: times.guarded, ...bare },
        { what: "", value: times.guarded, against: "context-mode", base: times.peer },
        ...(isTool ? [{ what: "  with no guard", value: times.plain, ...bare }] : []),
      );
    }
    // A hook that fails is quick, and exits 0 all the same.
    if (node(guarded, [CCX, "doctor"]).includes(" of kind "))
      throw new Error("A hook failed, so its time means nothing.");
    return results;
  });
