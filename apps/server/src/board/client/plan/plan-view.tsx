import { useState } from "preact/hooks";
import type { BoardPlan, BoardTask } from "../../board-state.js";
import { DialogButton } from "../actions.js";
import { EmptyState, Problems, SearchBox } from "../parts.js";
import { matcher } from "../text.js";
import { Milestones } from "./milestones.js";
import { TextForm } from "./outline-forms.js";
import { Sidebar } from "./sidebar.js";
import { TaskColumns } from "./task-columns.js";
import { TaskDialog } from "./task-dialog.js";
import { TaskForm } from "./task-form.js";

export function PlanView({ plan, openId }: { plan: BoardPlan; openId?: string }) {
  const [filter, setFilter] = useState("");
  const [chosen, setChosen] = useState<string>();
  const { vision, milestones, tasks, problems, unread } = plan;

  const milestone = milestones.find(({ id }) => id === chosen)?.id;
  const matches = matcher(filter);
  const names = new Map(milestones.map(({ id, name }) => [id, `${id} ${name}`]));
  const wordsOf = (it: BoardTask) =>
    [it.id, it.name, it.goal, it.assignee, it.holder, it.labels, it.outcome, it.parked, it.cancelled]
      .concat(
        names.get(it.milestone ?? "") ?? "",
        ...it.steps.map(({ name }) => name),
        ...it.log.map(({ text }) => text),
      )
      .join(" ");
  const searching = filter.trim() !== "";
  const shown = tasks.filter(
    (task) =>
      (!milestone || task.milestone === milestone) &&
      (searching ? matches(wordsOf(task)) : milestone || !task.archived),
  );
  const open = tasks.find(({ id }) => id === openId);
  const add = (
    <DialogButton
      id="add-task"
      look="primary"
      icon="add"
      shortcut="n"
      dialog={<TaskForm plan={plan} milestone={milestone} />}
    >
      Add task
    </DialogButton>
  );

  return (
    <div class="plan">
      <div class="plan-main">
        <div class="view-head">
          <h1 class="clamp">{vision || "Plan"}</h1>
          {!unread && <DialogButton icon="edit" label="Edit vision" dialog={<TextForm plan={plan} name="vision" />} />}
        </div>
        <Problems problems={problems} />
        {!unread && <Milestones plan={plan} chosen={milestone} onChoose={setChosen} />}
        {tasks.length > 0 ? (
          <div>
            <div class="section-head">
              <h2>{milestone ? `Tasks of ${milestone}` : "Tasks"}</h2>
              <SearchBox main label="Search tasks" value={filter} onChange={setFilter} />
              {add}
            </div>
            <TaskColumns tasks={shown} filtered={searching || milestone !== undefined} />
          </div>
        ) : (
          <EmptyState within icon="plan" title="No tasks yet" remedy={add}>
            Ask your agent to break the work into milestones and tasks, or add one yourself.
          </EmptyState>
        )}
      </div>
      <Sidebar plan={plan} />
      {open && <TaskDialog task={open} plan={plan} />}
    </div>
  );
}
