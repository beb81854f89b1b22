import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { inTempFolder, timeOf } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { turnAt } from "../tools/sample-text.js";
import { environment, inRepository, makeProject } from "../tools/servers.js";

/** As in a real log, nearly all the bytes are tool output. */
const TOOL_OUTPUT = 'export const line = "some source code";\n'.repeat(250);

/** Writes a log in Claude Code's format. */
function writeTranscript(file: string, megabytes: number): void {
  for (let index = 0, bytes = 0; bytes < megabytes * 1e6; index++) {
    const { role, text } = turnAt(index);
    const line = (type: string, content: unknown, uuid: string) =>
      `${JSON.stringify({ type, uuid, sessionId: "bench", message: { role: type, content } })}\n`;
    const output = [{ type: "tool_result", tool_use_id: `t${index}`, content: TOOL_OUTPUT }];
    const lines = line(role, [{ type: "text", text }], `m${index}`) + line("user", output, `t${index}`);
    appendFileSync(file, lines);
    bytes += lines.length;
  }
}

/** How the time of `ccx` grows from a 20 MB to a 200 MB transcript. */
export const transcripts = () =>
  inTempFolder(async (parent): Promise<Result[]> => {
    const timesFor = async (megabytes: number) => {
      const cwd = makeProject(join(parent, String(megabytes)), "CC");
      const file = join(cwd, "transcript.jsonl");
      writeTranscript(file, megabytes);
      const ccx = inRepository("apps/cli/dist/ccx.cjs");
      const run = (command: string) =>
        timeOf(() =>
          execFileSync(process.execPath, [ccx, command, "--file", file], { cwd, env: environment(cwd), stdio: "pipe" }),
        );
      return { observe: await run("observe"), brief: await run("brief") };
    };
    const [small, large] = [await timesFor(20), await timesFor(200)];
    return (["observe", "brief"] as const).map((command) => ({
      what: `ccx ${command} --file, 200 MB`,
      value: large[command],
      against: "20 MB",
      base: small[command],
      target: 12,
    }));
  });
