import { z } from "zod";
import { readClaimedPlan } from "../../plan/claimed-plan.js";
import { defineOperation, reads, writes } from "../operation.js";
import { agent, claim, claimedTask, diagnostics, outline, problem, task, text } from "./schemas.js";

const texts = z.array(text);
const size = z.int().optional();

/** Rows for the command line, the JSON API and the board. */
export const upkeepOperations = [
  defineOperation({
    name: "get_plan",
    description: "Read the whole plan, with who holds which task and what is wrong in the files. It ages nothing.",
    input: z.object({ include_archived: z.boolean().optional() }),
    output: z.object({
      version: text,
      ...outline,
      tasks: z.array(claimedTask),
      archived_tasks: z.array(task).optional(),
      claims: z.array(claim),
      agents: z.array(agent),
      heartbeat_timeout_seconds: z.int(),
      rules: z.array(
        z.object({
          id: text,
          text,
          deny_paths: texts,
          deny_commands: texts,
          for: texts.optional(),
          until: text.optional(),
          require_commands: texts.optional(),
        }),
      ),
      settings: z.object({
        budget: size,
        tiers: z.object({ core: size, evolving: size, turn: size }),
        auto_cleanup: z.boolean().optional(),
        ids: z.enum(["sequential", "random"]),
        intents: z.array(z.object({ name: text, description: text, tier: z.enum(["core", "evolving", "turn"]) })),
      }),
      problems: z.array(problem),
      diagnostics,
      hints: texts,
      warnings: texts,
    }),
    annotations: reads,
    async handler({ include_archived }, { runtime }) {
      const plan = await readClaimedPlan(runtime);
      return include_archived ? { ...plan, archived_tasks: await runtime.project.archivedTasks() } : plan;
    },
  }),
  defineOperation({
    name: "tidy",
    description: "Age notes and references by one, archive what is over, and drop agents silent for 7 days.",
    input: z.object({}),
    output: z.object({
      archived: z.object({ notes: texts, references: texts, tasks: texts }),
      agents: texts,
      version: text,
    }),
    annotations: writes,
    async handler(_, { runtime }) {
      const { plan, ...result } = await runtime.project.tidy({ agents: true });
      return { ...result, version: plan.version };
    },
  }),
  defineOperation({
    name: "repair_ids",
    description: "After a git merge, give a new id to each record that shares one, and update what points at it.",
    input: z.object({ dry_run: z.boolean().optional() }),
    output: z.object({
      repairs: z.array(z.object({ from: text, to: text, updated: texts, unsure: texts })),
      problems: z.array(problem),
    }),
    annotations: writes,
    async handler({ dry_run }, { runtime: { project } }) {
      return { repairs: await project.repairIds({ dryRun: dry_run }), problems: (await project.read()).problems };
    },
  }),
];
