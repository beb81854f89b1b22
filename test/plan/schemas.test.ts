import { readFileSync } from "node:fs";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { fromRepository, workspace } from "./workspace.js";

function validate(name: string, data: unknown) {
  const schema = JSON.parse(readFileSync(fromRepository(`schemas/${name}.schema.json`), "utf8"));
  return { schema, ...new AjvJsonSchemaValidator().getValidator(schema)(data) };
}

describe("the published JSON Schemas", () => {
  it.each([
    ["context", "context.yaml", { notes: [{ id: "N001", content: "a", ttl: 101 }] }],
    ["task", "tasks/T002.yaml", { status: "doing" }],
    ["presence", "presence.yaml", { agents: [{}] }],
    ["rule", "rules/r1.yaml", { deny_paths: [1] }],
    ["cc", "cc.yaml", { budgit: 1 }],
  ])("%s describes every field that CC writes, and refuses a mistake", async (name, file, mistake) => {
    const { project, read } = workspace();
    await project.commit([
      { op: "context.set", vision: "a", sketch: "b" },
      { op: "milestone.add", name: "a", status: "active" },
      { op: "milestone.complete", milestone_id: "M1", outcomes: "a" },
      { op: "note.add", content: "a", keep: true },
      { op: "reference.add", url: "a", note: "b" },
      { op: "task.add", name: "a" },
      { op: "task.add", name: "b", milestone_id: "M1", assignee: "c", depends_on: ["T001"], steps: [{ name: "d" }] },
      { op: "task.update", task_id: "T002", priority: "high", labels: ["e"], outcome: "f" },
      { op: "task.log", task_id: "T002", text: "g", agent_id: "h" },
      { op: "task.park", task_id: "T002", reason: "i" },
      { op: "presence.set", agent_id: "a", status: "b" },
      { op: "rule.add", id: "r1", text: "a", deny_paths: ["b"], deny_commands: ["c"] },
      { op: "settings.set", ids: "random", budget: 800 },
    ]);
    const data = parse(read(file));
    const { schema, errorMessage } = validate(name, data);
    expect(errorMessage).toBeUndefined();
    expect(Object.keys(schema.properties)).toEqual(expect.arrayContaining(Object.keys(data)));
    expect(validate(name, { ...data, ...mistake }).valid).toBe(false);
  });
});
