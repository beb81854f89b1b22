import { join } from "node:path";
import { inTempFolder, race } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { writeContextTasks } from "../tools/sample-tasks.js";
import { makeProject, withServers } from "../tools/servers.js";
import { taskWork } from "./tasks.js";

/** How time and memory grow from 1,000 to 10,000 tasks, over MCP. */
export const manyTasks = () =>
  inTempFolder((parent) =>
    withServers(async (start): Promise<Result[]> => {
      const startWith = async (count: number) => {
        const folder = makeProject(join(parent, String(count)), "CC");
        writeContextTasks(folder, count);
        const server = await start("CC", folder);
        return { server, ...taskWork(server, count), brief: () => server.call("get_brief", {}, "Ready") };
      };
      const [few, many] = [await startWith(1000), await startWith(10_000)];

      const results: Result[] = [];
      const compare = async (what: string, job: "list" | "create" | "update" | "brief", rounds: number) => {
        const times = await race({ rounds, warmUp: rounds > 1 ? 2 : 0 }, { base: few[job], value: many[job] });
        results.push({ what: `${what}, 10,000 tasks`, against: "1,000", ...times });
      };
      await compare("first list", "list", 1);
      for (const job of ["list", "create", "update", "brief"] as const) await compare(job, job, 9);
      const memory = { value: many.server.megabytes(), base: few.server.megabytes(), unit: "MB" };
      return [...results, { what: "memory, 10,000 tasks", against: "1,000", ...memory }];
    }),
  );
