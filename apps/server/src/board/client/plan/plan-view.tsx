import type { Problem } from "@cc/core";
import { useState } from "preact/hooks";
import type { BoardPlan, BoardTask } from "../../board-state.js";
import { Icon } from "../icon.js";
import { EmptyState, List, SearchBox } from "../parts.js";
import { Milestones } from "./milestones.js";
import { Sidebar } from "./sidebar.js";
import { TaskColumns } from "./task-columns.js";
import { TaskDialog } from "./task-dialog.js";

export function PlanView({ plan, openId }: { plan: BoardPlan; openId?: string }) {
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<string>();
  const { vision, milestones, tasks, notes, references, agents, problems, sketch } = plan;

  if (!vision && !sketch && [milestones, tasks, notes, references, agents, problems].every((list) => !list.length)) {
    return (
      <EmptyState icon="plan" title="No plan yet" command='ccx task add "Write the first test"'>
        Ask your agent to break the work into milestones and tasks, or add one yourself. They appear here as they are
        written.
      </EmptyState>
    );
  }

  const milestone = milestones.find(({ id }) => id === chosen)?.id;
  const words = search.toLowerCase().split(/\s+/);
  const matches = ({ id, name, goal, assignee, holder }: BoardTask) => {
    const text = [id, name, goal, assignee, holder].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const shown = tasks.filter((task) => (!milestone || task.milestone === milestone) && matches(task));
  const open = tasks.find(({ id }) => id === openId);

  return (
    <div class="plan">
      <div class="plan-main">
        <h1 class="vision">{vision || "Plan"}</h1>
        {problems.length > 0 && <Problems problems={problems} />}
        {milestones.length > 0 && <Milestones plan={plan} chosen={milestone} onChoose={setChosen} />}
        {tasks.length > 0 ? (
          <div>
            <div class="spread task-tools">
              <h2>{milestone ? `Tasks of ${milestone}` : "Tasks"}</h2>
              <SearchBox label="Filter tasks" value={search} onChange={setSearch} />
            </div>
            <TaskColumns tasks={shown} filtered={shown.length < tasks.length} />
          </div>
        ) : (
          <EmptyState icon="plan" title="No tasks" command='ccx task add "Write the first test"'>
            Ask your agent to plan the next piece of work, or add a task yourself.
          </EmptyState>
        )}
      </div>
      <Sidebar plan={plan} />
      {open && <TaskDialog task={open} plan={plan} />}
    </div>
  );
}

function Problems({ problems }: { problems: Problem[] }) {
  return (
    <section aria-label="Problems in files">
      <List items={problems} page={3} class="problems">
        {({ file, line, message, fix }) => (
          <li class="banner" data-tone="bad">
            <Icon name="warning" />
            <span>
              <code>{`${file}:${line}`}</code> {message} {fix}
            </span>
          </li>
        )}
      </List>
    </section>
  );
}
