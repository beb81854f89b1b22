import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nameAt, topicAt } from "./sample-text.js";

const STEPS = [
  { name: "Write the change", acceptance: "It builds" },
  { name: "Test it", acceptance: "The tests pass" },
  { name: "Document it", acceptance: "The manual has it" },
];

export const taskAt = (index: number) => ({
  name: `Rework the ${topicAt(index)}`,
  goal: `The ${topicAt(index)} no longer needs ${nameAt(index)}`,
  steps: STEPS,
});

export const taskId = (number: number) => `T${String(number).padStart(3, "0")}`;

function writeAll(folder: string, count: number, fileOf: (number: number) => [name: string, lines: string[]]): void {
  mkdirSync(folder, { recursive: true });
  for (let number = 1; number <= count; number++) {
    const [name, lines] = fileOf(number);
    writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  }
}

/** In the format that CC shares with ccontext-mcp. */
export function writeContextTasks(root: string, count: number): void {
  writeAll(join(root, "context/tasks"), count, (number) => {
    const { name, goal } = taskAt(number);
    const steps = STEPS.map(
      (step, at) => `- id: S${at + 1}\n  name: ${step.name}\n  acceptance: ${step.acceptance}\n  status: pending`,
    );
    const head = [`id: ${taskId(number)}`, `name: ${name}`, `goal: ${goal}`, "status: planned"];
    return [`${taskId(number)}.yaml`, [...head, "created_at: '2026-01-05T08:00:00Z'", "steps:", ...steps]];
  });
  writeFileSync(join(root, "context/context.yaml"), "vision: A shop\nmilestones: []\nnotes: []\nreferences: []\n");
}

export function writeBacklogTasks(root: string, count: number): void {
  writeAll(join(root, "backlog/tasks"), count, (number) => {
    const { name, goal } = taskAt(number);
    const head = [`id: TASK-${number}`, `title: ${name}`, "status: To Do", "created_date: '2026-01-05 08:00'"];
    const description = ["<!-- SECTION:DESCRIPTION:BEGIN -->", goal, "<!-- SECTION:DESCRIPTION:END -->"];
    const criteria = STEPS.map((step, at) => `- [ ] #${at + 1} ${step.acceptance}`);
    const body = ["## Description", ...description, "## Acceptance Criteria", "<!-- AC:BEGIN -->", ...criteria];
    return [`task-${number} - ${name.replaceAll(" ", "-")}.md`, ["---", ...head, "---", ...body, "<!-- AC:END -->"]];
  });
}
