import { CcError } from "@cc/base";
import type { Plan, Project } from "@cc/project-context";
import { stateOf } from "@cc/project-context/internal";
import { z } from "zod";
import { readyTasks, withClaims } from "../../plan/claimed-plan.js";
import { defineOperation, writes } from "../operation.js";
import { overview, overviewOf } from "./overview.js";
import { claim, outline, task, text } from "./schemas.js";
import { withoutEmpty } from "./short-replies.js";

const firstSteps = [
  ["update_vision", "Says what all the work is for.", { vision: "A shop that a beginner can run" }],
  [
    "create_milestone",
    "Names the phase that is under way.",
    { name: "Payments", description: "Take card payments", status: "active" },
  ],
  [
    "create_task",
    "Gives that phase a piece of work.",
    {
      name: "Checkout",
      goal: "A cart can be paid",
      milestone_id: "M1",
      steps: [{ name: "Form", acceptance: "A test card is accepted" }],
    },
  ],
  ["update_my_status", "Tells other agents what you are on.", { agent_id: "api", status: "Working on T001" }],
] as const;

const gettingStarted = {
  message: "This project has no plan yet.",
  recommended_first_steps: firstSteps.map(([action, why, input], index) => ({
    order: index + 1,
    action,
    why,
    example: `${action}(${JSON.stringify(input)})`,
  })),
  tip: "commit_updates makes several edits in one call.",
};

export const getContext = defineOperation({
  name: "get_context",
  description:
    "Read the project's plan: vision, sketch, milestones, notes, references, the active task and advice. Each call ages the notes by one and archives what is over.",
  input: z.object({}),
  output: z.object({
    version: text,
    context: z.object({
      ...outline,
      tasks_summary: z.object({
        total: z.int(),
        done: z.int(),
        active: z.int(),
        planned: z.int(),
        parked: z.int().optional(),
        cancelled: z.int().optional(),
      }),
      active_task: task.nullable(),
    }),
    ...overview,
    ready_tasks: z.array(z.object({ id: text, name: text })),
    claims: z.array(claim),
    getting_started: z
      .object({
        message: text,
        recommended_first_steps: z.array(z.object({ order: z.int(), action: text, why: text, example: text })),
        tip: text,
      })
      .optional(),
  }),
  annotations: writes,
  async handler(_, { runtime }) {
    const plan = await withClaims(runtime, await readAndAge(runtime.project));
    const { version, vision, sketch, meta, notes, references, claims } = plan;
    const having = (status: string) => plan.tasks.filter((it) => stateOf(it) === status);
    const [done, active, planned] = [having("done"), having("active"), having("planned")];
    const milestones = [
      ...plan.milestones.filter(({ status }) => status === "done").slice(-3),
      ...plan.milestones.filter(({ status }) => status !== "done"),
    ];
    const tasks_summary = {
      total: plan.tasks.length,
      done: done.length,
      active: active.length,
      planned: planned.length,
      ...withoutEmpty({ parked: having("parked").length, cancelled: having("cancelled").length }),
    };
    const isNew = plan.diagnostics.issues[0]?.id === "CONTEXT_EMPTY" && plan.problems.length === 0;
    return {
      version,
      context: { vision, sketch, meta, milestones, notes, references, tasks_summary, active_task: active[0] ?? null },
      ...overviewOf(plan),
      ready_tasks: readyTasks(plan)
        .slice(0, 5)
        .map(({ id, name }) => ({ id, name })),
      claims,
      ...(isNew && { getting_started: gettingStarted }),
    };
  },
});

/** A full disk or a read-only checkout is no reason to withhold the plan. */
async function readAndAge(project: Project): Promise<Plan> {
  try {
    return (await project.tidy()).plan;
  } catch (error) {
    if (!(error instanceof CcError)) throw error;
    const plan = await project.read();
    return { ...plan, warnings: [`Notes were not aged. ${error.message}`, ...plan.warnings] };
  }
}
