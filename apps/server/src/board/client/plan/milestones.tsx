import type { BoardPlan } from "../../board-state.js";
import { Badge, count } from "../parts.js";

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
  return (
    <section class="panel milestones" aria-label="Milestones">
      {plan.milestones.map(({ id, name, description, outcomes, status, tasks, done }) => {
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
