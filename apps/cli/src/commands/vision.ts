import { planText } from "./plan-text.js";

export const command = planText(
  "vision",
  "The vision says in a sentence or two what the project is for. Every brief carries it.",
  '"A shop that a baker can run from a phone"',
);
