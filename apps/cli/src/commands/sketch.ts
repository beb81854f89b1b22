import { planText } from "./plan-text.js";

export const command = planText(
  "sketch",
  "The sketch describes in Markdown how the project is built. Progress belongs in tasks.",
  "--file ARCHITECTURE.md",
);
