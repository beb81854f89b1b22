import type { BoardPlan } from "../../board-state.js";
import { Badge, count } from "../parts.js";

const ROWS = 7;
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
  // Once the list scrolls, what is over must not push what is under way out of sight.
  const rank = ({ status }: BoardPlan["milestones"][number]) =>
    Number(status === "done" && plan.milestones.length > ROWS);
  const milestones = plan.milestones.toSorted((a, b) => rank(a) - rank(b));
  return (
    <section class="panel milestones" aria-label="Milestones">
      {milestones.map(({ id, name, description, outcomes, status, tasks, done }) => {
        const share = tasks > 0 ? done / tasks : Number(status === "done");
        return (
          <button
            key={id}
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
        );
      })}
    </section>
  );
}
