import { milestoneStatus } from "../records/choices.js";
import { readMilestone } from "../records/context-file.js";
import { indexById } from "../records/ids.js";
import { timestamp } from "../records/times.js";
import type { MilestoneStatus } from "../types.js";
import type { Fields, Mapping } from "../yaml/value.js";
import { ContextList } from "./context-list.js";
import type { Draft } from "./draft.js";
import type { Editor } from "./editor.js";
import { invalid } from "./input.js";
import { listTasks, peekTask } from "./task-files.js";

const today = (draft: Draft) => draft.now.toISOString().slice(0, 10);

function result(verb: string, mapping: Mapping) {
  const record = readMilestone(mapping);
  return { id: record.id, summary: `${verb} ${record.id}`, record };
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
    const [name, description, outcomes] = [input.filled("name"), input.text("description"), input.text("outcomes")];
    const status = input.choice("status", milestoneStatus);
    const fields = { name, description, status, outcomes, started: startDate(draft, status, record) };
    return result("Updated", list.update(record, inOrder(draft, fields)));
  },

  complete(draft, input) {
    const list = new ContextList(draft, "milestones");
    const [id, outcomes] = [input.required("milestone_id"), input.required("outcomes")];
    const record = list.find(id);
    const completed = input.text("completed") || (record.field("completed") ? undefined : today(draft));
    if (completed && !/^\d{4}-\d\d-\d\d$/.test(completed))
      throw invalid("completed must be a date such as 2026-01-31.");
    return result("Completed", list.update(record, inOrder(draft, { status: "done", completed, outcomes })));
  },

  remove(draft, input) {
    const list = new ContextList(draft, "milestones");
    const record = list.find(input.required("milestone_id"));
    const find = indexById(list.items, (item) => list.idOf(item));
    list.remove(record);
    // After a merge another milestone may have the same id, and the tasks then stay with that one.
    if (list.items.some((item) => list.idOf(item) === list.idOf(record))) return result("Removed", record);
    for (const place of listTasks(draft)) {
      const milestone = peekTask(draft, place)?.milestone;
      if (milestone && find(milestone) === record) {
        draft.put(place.name, draft.open(place.name).with({ milestone: null, milestone_id: null }));
      }
    }
    return result("Removed", record);
  },
} satisfies Record<string, Editor>;
