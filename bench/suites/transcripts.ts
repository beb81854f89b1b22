import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { inTempFolder, timeOf } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { turnAt } from "../tools/sample-text.js";
import { environment, makeProject, packed } from "../tools/servers.js";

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

const PEAK = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

/** How the time and the memory of `ccx observe --file` grow from a 20 MB to a 200 MB transcript. */
export const transcripts = () =>
  inTempFolder(async (parent): Promise<Result[]> => {
    const measure = async (megabytes: number) => {
      const cwd = makeProject(join(parent, String(megabytes)), "CC");
      const file = join(cwd, "transcript.jsonl");
      writeTranscript(file, megabytes);
      const words = ["--import", PEAK, packed("dist/ccx/ccx.cjs"), "observe", "--file", file];
      let peak = 0;
      const ms = await timeOf(() => {
        const { status, stderr } = spawnSync(process.execPath, words, { cwd, env: environment(cwd), encoding: "utf8" });
        if (status !== 0) throw new Error(stderr);
        peak = Number(/\d+\s*$/.exec(stderr)?.[0]) / 1000;
      });
      return { ms, peak };
    };
    const [small, large] = [await measure(20), await measure(200)];
    return [
      { what: "ccx observe --file, 200 MB", value: large.ms, against: "20 MB", base: small.ms },
      { what: "its peak memory", value: large.peak, against: "20 MB", base: small.peak, unit: "MB" },
    ];
  });
