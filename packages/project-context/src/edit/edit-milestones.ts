import { milestoneStatus } from "../records/choices.js";
import { readMilestone, renumberedMilestones } from "../records/context-file.js";
import { indexByIdOrName } from "../records/ids.js";
import { timestamp } from "../records/times.js";
import type { IdRepair, MilestoneStatus } from "../types.js";
import { type Fields, idOf, Mapping } from "../yaml/value.js";
import { ContextList } from "./context-list.js";
import type { Draft, Editor } from "./draft.js";
import { invalid } from "./input.js";
import { listTasks, peekTask } from "./task-files.js";

const today = (draft: Draft) => draft.now.toISOString().slice(0, 10);

function result(verb: string, mapping: Mapping, before = mapping) {
  const record = readMilestone(mapping);
  return { id: record.id, summary: `${verb} ${record.id}`, record, before: readMilestone(before) };
}

/** All the fields in the file's order, so that a new one lands in its place. */
function inOrder(draft: Draft, { name, description, status, started, completed, outcomes }: Fields): Fields {
  return { name, description, status, started, completed, outcomes, updated_at: timestamp(draft.now) };
}

function startDate(draft: Draft, status: MilestoneStatus | undefined, record?: Mapping): string | undefined {
  return status === "active" && !record?.field("started") ? today(draft) : undefined;
}

export const milestones = {
  add(draft, input) {
    const [name, description] = [input.required("name"), input.text("description") ?? ""];
    const status = input.choice("status", milestoneStatus) ?? "pending";
    const fields = inOrder(draft, { name, description, status, started: startDate(draft, status) });
    return result("Added", new ContextList(draft, "milestones").add(fields));
  },

  update(draft, input) {
    const list = new ContextList(draft, "milestones");
    const record = list.find(input.required("milestone_id"));
    const cleared = input.cleared(["description", "outcomes"]);
    const [name, outcomes] = [input.filled("name"), input.text("outcomes") ?? cleared("outcomes")];
    const description = input.text("description") ?? (cleared("description") === null ? "" : undefined);
    const status = input.choice("status", milestoneStatus);
    const fields = { name, description, status, outcomes, started: startDate(draft, status, record) };
    return result("Updated", list.update(record, inOrder(draft, fields)), record);
  },

  complete(draft, input) {
    const list = new ContextList(draft, "milestones");
    const [id, outcomes] = [input.required("milestone_id"), input.required("outcomes")];
    const record = list.find(id);
    const completed = input.text("completed") || (record.field("completed") ? undefined : today(draft));
    if (completed && !/^\d{4}-\d\d-\d\d$/.test(completed))
      throw invalid("completed must be a date such as 2026-01-31.");
    return result("Completed", list.update(record, inOrder(draft, { status: "done", completed, outcomes })), record);
  },

  remove(draft, input) {
    const list = new ContextList(draft, "milestones");
    const record = list.find(input.required("milestone_id"));
    const find = indexByIdOrName([record], (item) => readMilestone(item));
    list.remove(record);
    // After a merge another milestone may have the same id, and the tasks then stay with that one.
    if (list.items.some((item) => list.idOf(item) === list.idOf(record))) return result("Removed", record);
    for (const place of listTasks(draft)) {
      const milestone = peekTask(draft, place)?.milestone;
      if (milestone && find(milestone).length > 0 && list.lookUp(milestone).length === 0) {
        draft.put(place.name, draft.open(place.name).with({ milestone: null, milestone_id: null }));
      }
    }
    return result("Removed", record);
  },
} satisfies Record<string, Editor>;

/** Writes into the tasks what a merge noted on the milestones that it renumbered. */
export function settleMilestones(draft: Draft): IdRepair[] {
  const document = draft.document(draft.contextName);
  const listed = document?.tree instanceof Mapping ? document.tree.field("milestones") : null;
  const wasOf = (item: unknown) => (item instanceof Mapping ? idOf(item.field("was")) : null);
  if (!Array.isArray(listed) || !listed.some(wasOf)) return [];
  // A task that is still in conflict may need the note yet.
  if (listTasks(draft).some((place) => !peekTask(draft, place))) return [];
  const [list, renumbered] = [new ContextList(draft, "milestones"), renumberedMilestones(document)];
  const repairs = list.items.flatMap((item) => {
    const from = wasOf(item);
    return from ? { from, to: list.idOf(item), updated: [] as string[], unsure: [] } : [];
  });
  for (const place of [...listTasks(draft), ...listTasks(draft, "archive/tasks")]) {
    const task = peekTask(draft, place);
    const to = task && renumbered(task);
    if (to) draft.put(place.name, draft.open(place.name).with({ milestone: to, milestone_id: null }));
    repairs.find((repair) => repair.to === to)?.updated.push(place.id);
  }
  list.items = list.items.map((item) => (wasOf(item) ? (item as Mapping).with({ was: null }) : item));
  return repairs;
}
