import type { Document } from "../files/document.js";
import { shortened } from "../problem.js";
import type { Milestone, Note, Plan, Problem, Reference, Task } from "../types.js";
import { isList, Mapping, textOf, toData } from "../yaml/value.js";
import { flag, milestoneStatus } from "./choices.js";
import { FieldReader } from "./field-reader.js";
import { cleanId, type IdPrefix, idKey } from "./ids.js";

export type ContextFile = Pick<Plan, "vision" | "sketch" | "meta" | "milestones" | "notes" | "references" | "problems">;

export const defaultTtl = 30;

/** The lists of `context.yaml`. */
export const lists = {
  milestones: { prefix: "M", noun: "Milestone" },
  notes: { prefix: "N", noun: "Note" },
  references: { prefix: "R", noun: "Reference" },
} as const;

export type ListName = keyof typeof lists;
export const listNames = Object.keys(lists) as ListName[];

/** Reminders for whoever opens the file. ccontext-mcp keeps five under these keys, and nothing interprets them. */
const contract = {
  vision: "What the project is for, in one sentence. It seldom changes.",
  sketch: "The design and the strategy. Progress belongs in tasks.",
  milestones: "A few broad phases, one of them active.",
  tasks: "Pieces of work that can be delivered, each in a few steps.",
  linking: "A task names its milestone, so that all work leads back to the vision.",
};

export const newContextTree = Mapping.of({
  meta: Mapping.of({ contract: Mapping.of(contract) }),
  milestones: [],
  notes: [],
  references: [],
});

/** The fields of `context.yaml`, or why it must be left alone. */
export function contextRoot(document: Document): Mapping | Problem {
  const { broken, file, tree } = document;
  if (broken) return broken;
  if (tree === null) return new Mapping();
  if (tree instanceof Mapping && isOurs(tree)) return tree;
  const fix = "Move it away, or set CCX_CONTEXT_DIR to keep the plan in another folder.";
  return { kind: "foreign", file, line: 1, message: "This file is not a plan, so CC leaves it alone.", fix };
}

export function readContextFile(document: Document | undefined): ContextFile {
  const fields = new FieldReader(document?.file);
  const found = document ? contextRoot(document) : new Mapping();
  const root = found instanceof Mapping ? found : new Mapping();
  if (!(found instanceof Mapping)) fields.problems.push(found);
  const meta = root.field("meta");
  return {
    vision: fields.text(root, "vision"),
    sketch: fields.text(root, "sketch"),
    meta: meta instanceof Mapping && meta.size > 0 ? (toData(meta) as Plan["meta"]) : { contract: { ...contract } },
    milestones: readList(fields, root, "milestones", readMilestone),
    notes: readList(fields, root, "notes", readNote),
    references: readList(fields, root, "references", readReference),
    problems: fields.problems,
  };
}

export function readMilestone(record: Mapping, fields = new FieldReader()): Milestone {
  return {
    id: readId("M", record, fields),
    name: fields.text(record, "name") ?? "",
    description: fields.text(record, "description") ?? "",
    status: fields.choice(record, "status", milestoneStatus),
    started: fields.text(record, "started"),
    completed: fields.text(record, "completed"),
    outcomes: fields.text(record, "outcomes"),
    updated_at: fields.text(record, "updated_at"),
  };
}

/**
 * A merge driver can write only its own file. So a milestone that it gave a new id says in `was` which tasks meant
 * it: those that name the old id and were made before the merge, but for the other branch's own.
 */
export function renumberedMilestones(document: Document | undefined): (task: Task) => string | undefined {
  const fields = new FieldReader();
  const records = document?.tree instanceof Mapping ? fields.records(document.tree, "milestones") : [];
  const moves = records.flatMap((record) => {
    const was = record.field("was");
    if (!(was instanceof Mapping)) return [];
    const [from, until] = [readId("M", was, fields), fields.text(was, "until") ?? ""];
    return { to: readId("M", record, fields), from, until, except: new Set(fields.texts(was, "except")) };
  });
  return ({ id, milestone, created_at }) =>
    moves.find(
      ({ from, until, except }) => idKey(from) === idKey(milestone ?? "") && created_at <= until && !except.has(id),
    )?.to;
}

export function readNote(record: Mapping, fields = new FieldReader()): Note {
  return {
    id: readId("N", record, fields),
    content: fields.text(record, "content") ?? "",
    ...readLife(record, fields),
  };
}

export function readReference(record: Mapping, fields = new FieldReader()): Reference {
  const [url, note] = [fields.text(record, "url") ?? "", fields.text(record, "note") ?? ""];
  return { id: readId("R", record, fields), url, note, ...readLife(record, fields) };
}

/** `score` is the name that old versions of ccontext-mcp gave to `ttl`. */
export function readLife(record: Mapping, fields = new FieldReader()): Pick<Note, "ttl" | "expiring" | "keep"> {
  const stored = Number(textOf(record.field("ttl") ?? record.field("score"))?.trim() || Number.NaN);
  const ttl = Number.isNaN(stored) ? defaultTtl : Math.min(100, Math.max(0, Math.trunc(stored)));
  const kept = record.field("keep") !== null && fields.choice(record, "keep", flag) === "true";
  return kept ? { ttl, expiring: false, keep: true } : { ttl, expiring: ttl <= 3 };
}

function readId(prefix: IdPrefix, record: Mapping, fields: FieldReader): string {
  return cleanId(prefix, fields.text(record, "id") ?? "");
}

function readList<T extends { id: string }>(
  fields: FieldReader,
  root: Mapping,
  name: ListName,
  read: (record: Mapping, fields: FieldReader) => T,
): T[] {
  const seen = new Set<string>();
  return fields.records(root, name).map((record) => {
    const item = read(record, fields);
    if (!item.id || seen.has(item.id)) {
      const message = item.id ? `Two ${name} have the id ${shortened(item.id)}.` : `One of the ${name} has no id.`;
      fields.report(record.line("id"), message, "Run `ccx doctor --fix` to give it a new id.", "duplicate_id");
    }
    seen.add(item.id);
    return item;
  });
}

/** Other tools also use the name context.yaml, and one word such as `notes` or `meta` proves little. */
function isOurs(root: Mapping): boolean {
  const known = ["vision", "sketch", "meta", ...listNames].filter((key) => root.has(root.spelling(key)));
  if (known.length === root.size || known.length >= 3) return true;
  const meta = root.field("meta");
  const holdsRecords = (name: ListName) => {
    const list = root.field(name);
    const isRecord = (item: unknown) => item instanceof Mapping && /^[mnr]\d/i.test(textOf(item.field("id")) ?? "");
    return isList(list) && (list.length === 0 || list.some(isRecord));
  };
  const hasText = textOf(root.field("vision") ?? root.field("sketch")) !== null;
  return hasText || (meta instanceof Mapping && meta.has("contract")) || listNames.some(holdsRecords);
}
