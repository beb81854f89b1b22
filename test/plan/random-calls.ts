import fc from "fast-check";

export interface Call {
  name: string;
  arguments: Record<string, unknown>;
}

const { constantFrom: oneOf, constant } = fc;

/** Much of it is text that YAML 1.1 would take for something else if it were written bare. */
const text = oneOf(
  ...["Add checkout", "yes", "No", "null", "~", "=", "<<", "12:30", "1_000", "010", "1e3", "0x1F", "2025-12-26", "1.0"],
  ...[
    "a: b",
    "- a",
    "# a",
    "a #b",
    "'a'",
    '"a"',
    "*a",
    "a\\b",
    " padded ",
    "two\nlines",
    "a\n\n  b\n",
    "a\tb",
    "a\r\nb",
  ],
  ...["完成 M5完成", "😀 é", "a\u2028b", "a\u007fb", "TODO: T001", "long words ".repeat(20).trim()],
);
const idOf = (...ids: string[]) => oneOf(...ids, ...ids.slice(0, 2));
const ids = {
  milestone_id: idOf("M1", "M2", "M3", "M9"),
  task_id: idOf("T001", "T002", "T003", "T004", "T900"),
  note_id: idOf("N001", "N002", "N009"),
  reference_id: idOf("R001", "R002", "R009"),
};
const { milestone_id, task_id, note_id, reference_id } = ids;
const agent_id = oneOf("peer-a", "PeerA", "peer_b", " Big  Agent9X ", "--");
const assignee = oneOf("peer-a", "PeerB");
const milestoneStatus = oneOf("pending", "active", "active", "done", "bogus");
const taskStatus = oneOf("planned", "active", "active", "done", "bogus");
const step = {
  step_id: oneOf("S1", "S1", "S2", "S7"),
  step_status: oneOf("pending", "in_progress", "done", "done", "bogus"),
};
const steps = fc.array(fc.record({ name: text, acceptance: text }), { maxLength: 2 });
const newSteps = fc
  .record({ id: constant("S1"), name: text, acceptance: text, status: oneOf("pending", "done") })
  .map(Array.of);
const newTtl = oneOf(10, 10, 55, 100, 9, 101);
const ttl = oneOf(0, 1, 4, 100, 101);

type Fields = Record<string, fc.Arbitrary<unknown>>;

const fields = (required: Fields, optional: Fields = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const op = (name: string, required: Fields, optional?: Fields) => fields({ op: constant(name), ...required }, optional);
const tool = (weight: number, name: string, required: Fields = {}, optional?: Fields) => ({
  weight,
  arbitrary: fields(required, optional).map((input): Call => ({ name, arguments: { ...input } })),
});

const taskFields = {
  status: taskStatus,
  name: text,
  goal: text,
  assignee,
  milestone_id: fc.oneof(milestone_id, constant("")),
};
const milestoneFields = { name: text, description: text, status: milestoneStatus };

const ops = fc.oneof(
  op("context.set", {}, { vision: text, sketch: text }),
  op("presence.set", { agent_id, status: fc.oneof(text, constant("")) }),
  op("milestone.update", { milestone_id }, { ...milestoneFields, outcomes: text }),
  op("milestone.complete", { milestone_id, outcomes: text }),
  op("task.update", { task_id }, { ...taskFields, steps: newSteps }),
  op("task.step", { task_id, ...step }),
  op("note.add", { content: text }, { ttl: newTtl }),
  op("note.update", { note_id }, { content: text, ttl }),
  op("note.remove", { note_id }),
  op("reference.add", { url: text, note: text }, { ttl: newTtl }),
  op("reference.update", { reference_id }, { url: text, note: text, ttl }),
  op("reference.remove", { reference_id }),
  op("no.such", {}),
);

const calls = fc.oneof(
  tool(6, "get_context"),
  tool(10, "commit_updates", { ops: fc.array(ops, { minLength: 1, maxLength: 2 }) }, { dry_run: fc.boolean() }),
  tool(1, "update_vision", { vision: text }),
  tool(2, "update_sketch", { sketch: text }),
  tool(1, "get_presence"),
  tool(2, "update_my_status", { agent_id, status: text }),
  tool(1, "clear_status", { agent_id }),
  tool(3, "create_milestone", { name: text, description: text }, { status: milestoneStatus }),
  tool(3, "update_milestone", { milestone_id }, milestoneFields),
  tool(1, "complete_milestone", { milestone_id, outcomes: text }),
  tool(1, "remove_milestone", { milestone_id }),
  tool(3, "list_tasks", {}, { status: taskStatus, assignee, include_archived: fc.boolean() }),
  tool(1, "list_tasks", { task_id }),
  tool(5, "create_task", { name: text, goal: text, steps }, { milestone_id, assignee }),
  tool(1, "create_task", { name: text, goal: text, steps, task_id: oneOf("T002", "T050", "task-1") }),
  tool(4, "update_task", { task_id }, taskFields),
  tool(4, "update_task", { task_id, ...step }, { status: taskStatus }),
  tool(1, "update_task", { task_id }, { step_id: step.step_id, steps: newSteps }),
  tool(1, "delete_task", { task_id }),
  tool(3, "add_note", { content: text }, { ttl: newTtl }),
  tool(2, "update_note", { note_id }, { content: text, ttl }),
  tool(1, "remove_note", { note_id }),
  tool(3, "add_reference", { url: text, note: text }, { ttl: newTtl }),
  tool(2, "update_reference", { reference_id }, { url: text, note: text, ttl }),
  tool(1, "remove_reference", { reference_id }),
);

/** Calls to all 21 tools, with a share of unknown ids and bad values. */
export function randomCalls(seed: number, count: number): Call[] {
  return fc.sample(calls, { seed, numRuns: count, unbiased: true });
}
