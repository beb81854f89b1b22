import { describeProblem } from "@cc/project-context";
import { z } from "zod";
import { defineOperation, reads, writes } from "../operation.js";
import { applyTool } from "./edit-plan.js";
import { agent, succeeded, text, warned } from "./schemas.js";

const output = z.object({ ...succeeded, agent, ...warned });

export const presenceOperations = [
  defineOperation({
    name: "get_presence",
    description: "See what each agent last said it was doing, and how long ago.",
    input: z.object({}),
    output: z.object({
      agents: z.array(agent),
      heartbeat_timeout_seconds: z.int(),
      warnings: z.array(text).optional(),
    }),
    annotations: reads,
    async handler(_, { runtime }) {
      const { agents, heartbeat_timeout_seconds, problems } = await runtime.project.readOutline();
      const warnings = problems.filter(({ file }) => /\/presence\.ya?ml$/.test(file)).map(describeProblem);
      return { agents, heartbeat_timeout_seconds, ...(warnings.length > 0 && { warnings }) };
    },
  }),
  defineOperation({
    name: "update_my_status",
    description: "Tell other agents what you are doing, in a sentence or two.",
    input: z.object({ agent_id: text, status: text }),
    output,
    annotations: writes,
    async handler(input, scope) {
      const { record, warnings } = await applyTool(scope, { op: "presence.set", ...input });
      return { success: true as const, agent: record, warnings };
    },
  }),
  defineOperation({
    name: "clear_status",
    description: "Clear an agent's status when its work is over.",
    input: z.object({ agent_id: text }),
    output,
    annotations: writes,
    handler: async (input, scope) => ({
      success: true as const,
      agent: (await applyTool(scope, { op: "presence.set", ...input, status: "" })).record,
    }),
  }),
];
