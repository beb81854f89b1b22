import { z } from "zod";
import { defineOperation, writes } from "../operation.js";
import { guarded, succeeded, text, warned } from "./schemas.js";

export const outlineOperations = [
  defineOperation({
    name: "update_vision",
    description: "Set the project's vision: one sentence on what it is for.",
    input: z.object({ vision: text, ...guarded }),
    output: z.object({ ...succeeded, vision: text, version: text, ...warned }),
    annotations: writes,
    async handler({ vision, expected_version: expectedVersion }, { runtime }) {
      const { version, changes, plan } = await runtime.project.commit([{ op: "context.set", vision }], {
        expectedVersion,
      });
      return { success: true as const, vision: plan.vision ?? "", version, warnings: changes[0]?.warnings };
    },
  }),
  defineOperation({
    name: "update_sketch",
    description: "Replace the project's sketch: its design and strategy, in Markdown. Progress belongs in tasks.",
    input: z.object({ sketch: text, ...guarded }),
    output: z.object({ ...succeeded, version: text, ...warned }),
    annotations: writes,
    async handler({ sketch, expected_version: expectedVersion }, { runtime }) {
      const { version, changes } = await runtime.project.commit([{ op: "context.set", sketch }], { expectedVersion });
      return { success: true as const, version, warnings: changes[0]?.warnings };
    },
  }),
];
