import { stepStatus } from "../records/choices.js";
import { formatId, idKey, indexById } from "../records/ids.js";
import { readStep } from "../records/task-file.js";
import type { StepStatus } from "../types.js";
import { Mapping, type Value } from "../yaml/value.js";
import { Input, invalid, notFound } from "./input.js";
import { Numbers } from "./used-task-ids.js";

function identify(items: readonly Value[]): { id: string; record: Mapping }[] {
  const records = items.filter((item) => item instanceof Mapping);
  return records.map((record, index) => ({ id: readStep(record, index).id, record }));
}

/** The steps that replace `current`. A step that keeps its id also keeps the keys that people added to it. */
export function replaceSteps(current: readonly Value[], given: unknown[]): Mapping[] {
  // Models often send a step as just its name.
  const inputs = given.map(
    (step, index) => new Input(typeof step === "string" ? { name: step } : step, `Step ${index + 1}`),
  );
  const chosen = inputs.map((input) => input.text("id")?.trim());
  const keys = chosen.flatMap((id) => (id ? [idKey(id)] : []));
  if (new Set(keys).size < keys.length) throw invalid("Two steps have the same id. Give each its own, or none.");
  const used = Numbers.of("S", chosen);
  const find = indexById(identify(current), ({ id }) => id);
  return inputs.map((input, index) => {
    const id = chosen[index];
    const kept = id ? find(id) : undefined;
    return (kept?.record ?? new Mapping()).with({
      id: kept?.id ?? (id || formatId("S", used.add(used.highest + 1n).highest)),
      name: input.required("name"),
      acceptance: input.text("acceptance") ?? "",
      status: input.choice("status", stepStatus, "step status") ?? "pending",
    });
  });
}

export function setStepStatus(items: readonly Value[], id: string, status: StepStatus): { id: string; steps: Value[] } {
  const step = indexById(identify(items), (item) => item.id)(id);
  if (!step) throw notFound("Step", id);
  return { id: step.id, steps: items.with(items.indexOf(step.record), step.record.with({ status })) };
}
