import { execFileSync } from "node:child_process";
import { inTempFolder, median, timeOf } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { environment, makeProject, type ServerName, withServers } from "../tools/servers.js";

const ROUNDS = 11;
const NAMES: ServerName[] = ["CC", "server-memory", "backlog.md", "ccontext-mcp"];

/** From starting the process to holding its list of tools. */
export const coldStart = () =>
  inTempFolder(async (parent): Promise<Result[]> => {
    const runs = NAMES.map((name) => ({ name, folder: makeProject(parent, name), times: [] as number[] }));
    const bare: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      bare.push(await timeOf(() => execFileSync(process.execPath, ["-e", "0"], { env: environment(parent) })));
      for (const { name, folder, times } of runs) {
        times.push(await withServers((start) => timeOf(async () => (await start(name, folder)).client.listTools())));
      }
    }
    const [ours, ...peers] = runs.map(({ name, times }) => ({ against: name, base: median(times) }));
    const cc = { what: "start to tool list", value: ours?.base ?? Number.NaN };
    return [...peers.map((peer) => ({ ...cc, ...peer })), { ...cc, against: "node -e 0", base: median(bare) }];
  });
