import type { BoardPlan } from "../../board-state.js";
import { DialogButton } from "../actions.js";
import { Badge, Section } from "../parts.js";
import { count } from "../text.js";
import { MilestoneForm } from "./outline-forms.js";

const ORDER = ["active", "pending", "done"];
const LOOKS = {
  pending: { name: "Pending", tone: undefined },
  active: { name: "Active", tone: "accent" },
  done: { name: "Done", tone: "good" },
} as const;

interface MilestonesProps {
  plan: BoardPlan;
  /** The one whose tasks alone are shown. */
  chosen?: string;
  onChoose(id: string | undefined): void;
}

export function Milestones({ plan, chosen, onChoose }: MilestonesProps) {
  // The list scrolls, and nothing may push what is under way out of sight.
  const milestones = plan.milestones.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
  const add = (
    <DialogButton icon="add" dialog={<MilestoneForm />}>
      Add milestone
    </DialogButton>
  );
  return (
    <Section title="Milestones" tools={add}>
      <ul class="panel milestones" hidden={milestones.length === 0}>
        {milestones.map((milestone) => {
          const { id, name, description, outcomes, status, tasks, done } = milestone;
          const share = tasks > 0 ? done / tasks : Number(status === "done");
          return (
            <li key={id}>
              <button
                id={`milestone-${id}`}
                type="button"
                class="milestone"
                data-status={status}
                aria-pressed={id === chosen}
                title={outcomes || description}
                onClick={() => onChoose(id === chosen ? undefined : id)}
              >
                <span class="milestone-name">
                  <span class="id">{id}</span> <strong>{name}</strong>
                </span>
                <progress value={share} aria-label={`Progress of ${name}`} />
                <span class="muted">{tasks > 0 ? `${done} of ${count(tasks, "task")}` : "No tasks"}</span>
                <Badge tone={LOOKS[status].tone}>{LOOKS[status].name}</Badge>
              </button>
              <DialogButton
                icon="edit"
                label="Edit milestone"
                aria-describedby={`milestone-${id}`}
                dialog={<MilestoneForm milestone={milestone} />}
              />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
