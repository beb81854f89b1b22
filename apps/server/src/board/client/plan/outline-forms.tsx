// The forms for what context.yaml holds.
import type { BoardPlan } from "../../board-state.js";
import { DialogButton, useBoard } from "../actions.js";
import { Confirm } from "../dialog.js";
import { Check, type Draft, Field, Form } from "../form.js";
import { edit, updating } from "./edits.js";

type Kind = "milestone" | "note" | "reference";
type Item<K extends Kind> = BoardPlan[`${K}s`][number];

/** What the forms of the three lists share. */
function listed<K extends Kind, Values extends object>(
  kind: K,
  item: Item<K> | undefined,
  read: (item?: Item<K>) => Values,
) {
  const named = { [`${kind}_id`]: item?.id };
  return {
    title: item ? `Edit ${kind} ${item.id}` : `Add ${kind}`,
    item,
    read,
    find: ({ plan }: { plan?: BoardPlan }) =>
      ((plan?.[`${kind}s`] ?? []) as Item<K>[]).find(({ id }) => id === item?.id),
    remove: item && <Remove kind={kind} op={{ op: `${kind}.remove`, ...named }} />,
    save: ({ item, values, edits }: Draft<Item<K>, Values>) =>
      edit(
        item ? { op: `${kind}.update`, ...named, ...updating(item, edits) } : { op: `${kind}.add`, ...values },
        `The ${kind} is saved.`,
      ),
  };
}

function Remove({ kind, op }: { kind: Kind; op: object }) {
  const { close } = useBoard();
  const confirm = (
    <Confirm title={`Remove this ${kind}?`} verb="Remove" action={edit(op, `The ${kind} is removed.`)} onDone={close}>
      <p>It leaves the plan. Only git can bring it back.</p>
    </Confirm>
  );
  return (
    <DialogButton look="quiet" dialog={confirm}>
      Remove {kind}
    </DialogButton>
  );
}

export function MilestoneForm({ milestone }: { milestone?: Item<"milestone"> }) {
  return (
    <Form
      {...listed("milestone", milestone, (it) => ({
        name: it?.name ?? "",
        description: it?.description ?? "",
        status: (it?.status ?? "pending") as string,
        outcomes: it?.outcomes ?? "",
      }))}
    >
      {(bind) => (
        <>
          <Field label="Name" required autofocus {...bind("name")} />
          <Field label="Description" rows={2} {...bind("description")} />
          <Field label="Status" options={{ pending: "Pending", active: "Active", done: "Done" }} {...bind("status")} />
          {milestone && <Field label="Outcomes" rows={2} {...bind("outcomes")} />}
        </>
      )}
    </Form>
  );
}

export function NoteForm({ note }: { note?: Item<"note"> }) {
  return (
    <Form {...listed("note", note, (it) => ({ content: it?.content ?? "", keep: Boolean(it?.keep) }))}>
      {(bind) => (
        <>
          <Field label="Note" rows={3} required autofocus {...bind("content")} />
          <Check label="Keep it: it never ages" {...bind("keep")} />
        </>
      )}
    </Form>
  );
}

export function ReferenceForm({ reference }: { reference?: Item<"reference"> }) {
  return (
    <Form {...listed("reference", reference, (it) => ({ url: it?.url ?? "", note: it?.note ?? "" }))}>
      {(bind) => (
        <>
          <Field label="Address or path" required autofocus {...bind("url")} />
          <Field label="What it is for" required {...bind("note")} />
        </>
      )}
    </Form>
  );
}

const TEXTS = {
  vision: { label: "Vision", hint: "What the project is for.", rows: 2 },
  sketch: { label: "Sketch", hint: "How the project is built, in Markdown.", rows: 12 },
};

export function TextForm({ plan, name }: { plan: BoardPlan; name: keyof typeof TEXTS }) {
  return (
    <Form
      title={`Edit ${name}`}
      item={plan}
      find={(state) => state.plan}
      read={(it) => ({ text: it?.[name] ?? "" })}
      save={({ item = plan, values }) =>
        edit(
          { op: "context.set", ...updating(item, { [name]: values.text.trim() && values.text }) },
          `The ${name} is saved.`,
        )
      }
    >
      {(bind) => <Field {...TEXTS[name]} autofocus {...bind("text")} />}
    </Form>
  );
}
