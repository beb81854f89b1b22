import { z } from "zod";
import type { Analysis, Tiers } from "../../types.js";

export const TOP_KEYWORDS = 3;

export const guidanceSchema = z.object({
  current_focus: z.string(),
  next_actions: z.array(z.string()),
  priority_level: z.enum(["high", "medium", "low"]),
  context_awareness: z.object({
    has_core_problem: z.boolean(),
    active_constraints: z.int(),
    conversation_continuity: z.boolean(),
    key_topics: z.array(z.string()),
  }),
});

type Guidance = z.infer<typeof guidanceSchema>;
type Advice = Omit<Guidance, "context_awareness">;

/** The first that applies to a message is given. */
const ADVICE: Record<string, Advice> = {
  PROBLEM_DEFINITION: {
    current_focus: "Understand the goal",
    next_actions: ["Settle what counts as done", "Gather the limits that apply", "Propose an approach"],
    priority_level: "high",
  },
  CONSTRAINT_ADDITION: {
    current_focus: "Apply the new constraint",
    next_actions: ["Follow it from now on", "Check the work so far against it", "Say what it rules out"],
    priority_level: "high",
  },
  REFINEMENT: {
    current_focus: "Take in the changed requirement",
    next_actions: ["Use the newest wording", "Adjust the work that it touches"],
    priority_level: "medium",
  },
  QUESTION: {
    current_focus: "Answer the question",
    next_actions: ["Answer within the goal and the constraints", "Look up what was said earlier if it bears on this"],
    priority_level: "medium",
  },
  UNCLEAR: {
    current_focus: "Carry on with the goal",
    next_actions: ["Ask what the user wants if the next step is not clear"],
    priority_level: "low",
  },
};

const forCustomIntent = (intent = "the message"): Advice => ({
  current_focus: `Act on ${intent}`,
  next_actions: ["Check it against the goal and the constraints"],
  priority_level: "medium",
});

export function guidanceFor({ intents, keywords }: Analysis, { core, evolving, turn }: Tiers): Guidance {
  const advice = Object.entries(ADVICE).find(([intent]) => intents.includes(intent))?.[1];
  return {
    ...(advice ?? forCustomIntent(intents[0])),
    context_awareness: {
      has_core_problem: core.length > 0,
      active_constraints: evolving.length,
      conversation_continuity: turn.length > 0,
      key_topics: keywords.slice(0, TOP_KEYWORDS).map(({ keyword }) => keyword),
    },
  };
}
