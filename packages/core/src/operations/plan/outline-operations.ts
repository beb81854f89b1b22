import { z } from "zod";
import { defineOperation, writes } from "../operation.js";
import { guarded, succeeded, text } from "./schemas.js";

export const outlineOperations = [
  defineOperation({
    name: "update_vision",
    description: "Set the project's vision: one sentence on what it is for.",
    input: z.object({ vision: text, ...guarded }),
    output: z.object({ ...succeeded, vision: text, version: text }),
    annotations: writes,
    async handler({ vision, expected_version: expectedVersion }, { runtime }) {
      const { version } = await runtime.project.commit([{ op: "context.set", vision }], { expectedVersion });
      return { success: true as const, vision, version };
    },
  }),
  defineOperation({
    name: "update_sketch",
    description: "Replace the project's sketch: its design and strategy, in Markdown. Progress belongs in tasks.",
    input: z.object({ sketch: text, ...guarded }),
    output: z.object({ ...succeeded, version: text }),
    annotations: writes,
    async handler({ sketch, expected_version: expectedVersion }, { runtime }) {
      const { version } = await runtime.project.commit([{ op: "context.set", sketch }], { expectedVersion });
      return { success: true as const, version };
    },
  }),
];
