// Each capability's arguments, declared once, as data: the hook has no time to load zod. The library checks a call
// with `checkArguments`, the operations table publishes an argument with `inputOf`, and the CLI with `flagOf`.
// A projection that offers less narrows a copy, as in `{ ...RECALL.limit, max: 100 }`.
import type { Arguments } from "./validate.js";

export const MESSAGE = {
  role: { kind: "choice", choices: ["user", "assistant", "system", "tool"], required: true },
  text: { kind: "text", required: true },
  id: { kind: "name" },
  speaker: { kind: "name" },
} as const satisfies Arguments;

export const BRIEF = {
  query: { kind: "text" },
  budget: { kind: "integer", min: 0 },
  rulesOnly: { kind: "toggle" },
  paths: { kind: "texts" },
  known: { kind: "text" },
} as const satisfies Arguments;

export const RECALL = {
  query: { kind: "text", required: true },
  limit: { kind: "integer", min: 1 },
  sessions: { kind: "choice", choices: ["current", "all"] },
} as const satisfies Arguments;

export const SUGGESTIONS = {
  limit: { kind: "integer", min: 1, max: 1000 },
} as const satisfies Arguments;

export const REMEMBER = {
  action: {
    kind: "choice",
    choices: [
      "add",
      "replace",
      "withdraw",
      "restore",
      "keep",
      "share",
      "dismiss",
      "goal",
      "done",
      "dead_end",
      "continue",
    ],
    required: true,
  },
  text: { kind: "text" },
  id: { kind: "text" },
  scope: { kind: "choice", choices: ["session", "personal", "project", "global"] },
} as const satisfies Arguments;

export const RULES = {
  all: { kind: "toggle" },
  scope: REMEMBER.scope,
  query: { kind: "text" },
  paths: BRIEF.paths,
} as const satisfies Arguments;

/** What only the user may add to a request. */
export const CONDITIONS = {
  for: { kind: "texts" },
  until: { kind: "text" },
  requireCommands: { kind: "texts" },
} as const satisfies Arguments;
