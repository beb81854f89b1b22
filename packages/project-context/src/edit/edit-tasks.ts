import { CcError } from "@cc/base";
import { describeCycle, findCycles } from "../read/find-cycles.js";
import { stepStatus, taskStatus } from "../records/choices.js";
import { cleanId, idKey, numberOf } from "../records/ids.js";
import { readTask, withDependencies } from "../records/task-file.js";
import { timestamp } from "../records/times.js";
import { type Fields, Mapping } from "../yaml/value.js";
import { ContextList } from "./context-list.js";
import type { Draft } from "./draft.js";
import { replaceSteps, setStepStatus } from "./edit-steps.js";
import type { Editor } from "./editor.js";
import { type Input, invalid, invalidTaskId, noSuchTask } from "./input.js";
import { findTask, peekTask, requireTask, type TaskPlace } from "./task-files.js";

export const tasks = {
  add(draft, input) {
    const chosen = input.text("task_id")?.trim();
    const id = chosen ? takeId(draft, chosen) : draft.ids.forTask();
    const place = { id, name: `tasks/${id}.yaml` };
    const root = Mapping.of({
      id,
      name: input.required("name"),
      goal: input.text("goal") ?? "",
      status: input.choice("status", taskStatus) ?? "planned",
      milestone: milestoneLink(draft, input),
      assignee: input.text("assignee") || undefined,
      depends_on: dependencies(draft, id, input, []),
      created_at: timestamp(draft.now),
    });
    return save(draft, place, root, { steps: replaceSteps([], input.list("steps") ?? []) }, `Added ${id}`);
  },

  update(draft, input) {
    const place = requireTask(draft, input.required("task_id"));
    const root = draft.open(place.name);
    const before = readTask(place.id, root);
    const clear = input.texts("clear") ?? [];
    if (clear.some((key) => key !== "steps" && key !== "depends_on"))
      throw invalid("clear takes steps and depends_on.");
    const [milestone, assignee] = [milestoneLink(draft, input), input.text("assignee")];
    const emptied = clear.includes("depends_on") ? null : undefined;
    const fields = {
      name: input.filled("name"),
      goal: input.text("goal"),
      status: input.choice("status", taskStatus),
      milestone,
      milestone_id: milestone === undefined ? undefined : null,
      assignee: assignee === "" ? null : assignee,
      depends_on: dependencies(draft, place.id, input, before.depends_on) ?? emptied,
    };

    const current = () => draft.items(place.name, root, "steps");
    const [stepId, status] = [input.text("step_id"), input.choice("step_status", stepStatus, "step status")];
    const given = input.list("steps");
    let steps = stepId && status ? setStepStatus(current(), stepId, status).steps : undefined;
    if (given?.length) steps = replaceSteps(current(), given);
    else if (clear.includes("steps")) steps = [];
    return { ...save(draft, place, root, { ...fields, steps }, `Updated ${place.id}`), previous_status: before.status };
  },

  step(draft, input) {
    const place = requireTask(draft, input.required("task_id"));
    const stepId = input.required("step_id");
    const status = input.choice("step_status", stepStatus, "step status") ?? input.missing("step_status");
    const root = draft.open(place.name);
    const { id, steps } = setStepStatus(draft.items(place.name, root, "steps"), stepId, status);
    return save(draft, place, root, { steps }, `Updated ${place.id} ${id} -> ${status}`);
  },

  remove(draft, input) {
    const { id, name } = requireTask(draft, input.required("task_id"));
    const record = readTask(id, draft.open(name));
    draft.put(name, null);
    draft.ids.retireTask(id);
    return { id, summary: `Removed ${id}`, record };
  },
} satisfies Record<string, Editor>;

function save(draft: Draft, { id, name }: TaskPlace, root: Mapping, { steps, ...fields }: Fields, summary: string) {
  const saved = root.with({ ...fields, created_at: undefined, updated_at: timestamp(draft.now), steps });
  draft.put(name, saved);
  const record = withDependencies(readTask(id, saved), (other) => peekTask(draft, findTask(draft, other)));
  return { id, summary, record };
}

function takeId(draft: Draft, chosen: string): string {
  const number = numberOf("T", chosen);
  if (number === undefined) throw invalidTaskId(chosen);
  if (draft.ids.takeForTask(number)) return cleanId("T", chosen);
  const past = findTask(draft, chosen) ? "" : ". It was archived or deleted, and ids are never reused.";
  throw new CcError("TASK_EXISTS", `Task already exists: ${chosen}${past}`);
}

/** A blank id unlinks the task. */
function milestoneLink(draft: Draft, input: Input): string | null | undefined {
  const id = input.text("milestone_id")?.trim();
  if (!id) return id === undefined ? undefined : null;
  const list = new ContextList(draft, "milestones");
  return list.idOf(list.find(id));
}

/** A missing task that `current` already names may stay, so that a caller can send the list back as it got it. */
function dependencies(draft: Draft, id: string, input: Input, current: string[]): string[] | undefined {
  const given = input.texts("depends_on");
  if (!given?.length) return undefined;
  const key = idKey(id);
  const resolve = (other: string) => findTask(draft, other)?.id ?? (idKey(other) === key ? id : undefined);
  const ids = given.map((other) => {
    const found = resolve(other) ?? findTask(draft, other, "archive/tasks")?.id;
    if (!found && !current.includes(other)) throw noSuchTask(other);
    return found ?? other;
  });
  const dependenciesOf = (other: string) =>
    other === id
      ? ids
      : (peekTask(draft, findTask(draft, other))?.depends_on ?? []).flatMap((next) => resolve(next) ?? []);
  for (const cycle of findCycles([id], dependenciesOf)) {
    if (cycle[0] !== id) continue;
    const message = `That would make a dependency cycle: ${describeCycle(cycle)}. Leave one of these links out.`;
    throw new CcError("DEPENDENCY_CYCLE", message);
  }
  return [...new Set(ids)];
}
