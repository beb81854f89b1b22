import { inTempFolder, race } from "../tools/measure.js";
import type { Result } from "../tools/result.js";
import { taskAt, taskId, writeBacklogTasks, writeContextTasks } from "../tools/sample-tasks.js";
import { makeProject, type RunningServer, type ServerName, withServers } from "../tools/servers.js";

const TASKS = 1000;
const ROUNDS = { rounds: 9, warmUp: 2 };

/** The work, for a server with ccontext-mcp's tools. */
export const taskWork = (server: RunningServer, count = TASKS) => ({
  list: () => server.call("list_tasks", { limit: count }, taskId(count)),
  create: (round: number) => server.call("create_task", taskAt(round), "planned"),
  update: (round: number) => server.call("update_task", { task_id: taskId(round + 1), status: "done" }, '"done"'),
});

const backlogWork = (server: RunningServer): ReturnType<typeof taskWork> => ({
  list: () => server.call("task_list", { limit: TASKS }, `TASK-${TASKS}`),
  create(round) {
    const { name, goal, steps } = taskAt(round);
    const acceptanceCriteria = steps.map(({ acceptance }) => acceptance);
    return server.call("task_create", { title: name, description: goal, acceptanceCriteria }, "To Do");
  },
  update: (round) => server.call("task_edit", { id: `TASK-${round + 1}`, status: "Done" }, "Done"),
});

/** Listing, creating and finishing a task over MCP, with 1,000 on disk. */
export const tasks = () =>
  inTempFolder((parent) =>
    withServers(async (start): Promise<Result[]> => {
      const startWith = (name: ServerName, writeTasks: typeof writeContextTasks) => {
        const folder = makeProject(parent, name);
        writeTasks(folder, TASKS);
        return start(name, folder);
      };
      const cc = taskWork(await startWith("CC", writeContextTasks));
      const ccontext = taskWork(await startWith("ccontext-mcp", writeContextTasks));
      const backlog = backlogWork(await startWith("backlog.md", writeBacklogTasks));

      const results: Result[] = [];
      for (const job of ["list", "create", "update"] as const) {
        const contenders = { value: cc[job], "ccontext-mcp": ccontext[job], "backlog.md": backlog[job] };
        const { value, ...peers } = await race(ROUNDS, contenders);
        for (const [against, base] of Object.entries(peers)) results.push({ what: job, value, against, base });
      }
      return results;
    }),
  );
