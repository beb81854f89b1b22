import type { BoardPlan, BoardTask } from "../../board-state.js";
import { Field, Form, itemsOf } from "../form.js";
import { cardId, commit, edit, updating } from "./edits.js";

const PRIORITIES = { high: "High", normal: "Normal", low: "Low" };

export function TaskForm({ plan, task, milestone }: { plan: BoardPlan; task?: BoardTask; milestone?: string }) {
  const read = (it?: BoardTask) => ({
    name: it?.name ?? "",
    goal: it?.goal ?? "",
    steps: it?.steps.map(({ name }) => name).join("\n") ?? "",
    milestone_id: (it ? it.milestone : milestone) ?? "",
    priority: (it?.priority ?? "normal") as string,
    depends_on: it?.depends_on.join(", ") ?? "",
    labels: it?.labels.join(", ") ?? "",
    assignee: it?.assignee ?? "",
    outcome: it?.outcome ?? "",
  });

  function fieldsOf({ steps, depends_on, labels, ...texts }: Partial<ReturnType<typeof read>>, before?: BoardTask) {
    const [names, old] = [itemsOf(steps ?? ""), before?.steps ?? []];
    // A line that was only reworded is the same step, and keeps its status.
    const reworded = (name: string, at: number) =>
      names.length === old.length && !old.some((it) => it.name === name) && !names.includes(old[at]?.name ?? "");
    return {
      ...texts,
      ...(steps !== undefined && {
        steps: names.map((name, at) => ({ name, id: reworded(name, at) ? old[at]?.id : undefined })),
      }),
      ...(depends_on !== undefined && { depends_on: itemsOf(depends_on, /[\s,、，]/) }),
      ...(labels !== undefined && { labels: itemsOf(labels, /[,、，]/) }),
    };
  }

  const milestones = Object.fromEntries(plan.milestones.map(({ id, name }) => [id, `${id} ${name}`]));
  return (
    <Form
      title={task ? `Edit ${task.id}` : "Add task"}
      item={task}
      find={(state) => state.plan?.tasks.find(({ id }) => id === task?.id)}
      read={read}
      save={({ item, values, edits }) =>
        async () => {
          const id = await commit(
            item
              ? { op: "task.update", task_id: item.id, ...updating(item, fieldsOf(edits, item)) }
              : { op: "task.add", ...fieldsOf(values) },
          );
          return { text: `${id} is ${item ? "saved" : "added"}.`, focus: item ? undefined : cardId(id ?? "") };
        }}
    >
      {(bind) => (
        <>
          <Field label="Name" required autofocus {...bind("name")} />
          <Field label="Goal" hint="What is true once it is done." rows={2} {...bind("goal")} />
          <Field label="Steps" hint="One a line." rows={3} {...bind("steps")} />
          <div class="pair">
            <Field label="Milestone" options={{ "": "None", ...milestones }} {...bind("milestone_id")} />
            <Field label="Priority" options={PRIORITIES} {...bind("priority")} />
            <Field label="Depends on" placeholder="T001, T002" {...bind("depends_on")} />
            <Field label="Labels" placeholder="api, docs" {...bind("labels")} />
          </div>
          <Field label="Assignee" {...bind("assignee")} />
          {task && <Field label="Outcome" hint="What came of it." rows={1} {...bind("outcome")} />}
        </>
      )}
    </Form>
  );
}

const REMARKS = {
  park: { title: "Park task", label: "Reason", field: "reason", done: "is parked" },
  cancel: { title: "Cancel task", label: "Reason", field: "reason", done: "is cancelled" },
  log: { title: "Add to the log", label: "What was tried, decided or left", field: "text", done: "has the entry" },
};

/** An op on a task that needs only a sentence. */
export function RemarkForm({ task, op }: { task: BoardTask; op: keyof typeof REMARKS }) {
  const { title, label, field, done } = REMARKS[op];
  return (
    <Form
      title={title}
      read={() => ({ text: "" })}
      save={({ values }) => edit({ op: `task.${op}`, task_id: task.id, [field]: values.text }, `${task.id} ${done}.`)}
    >
      {(bind) => <Field label={label} rows={2} single required autofocus {...bind("text")} />}
    </Form>
  );
}
