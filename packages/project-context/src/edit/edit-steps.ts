import { stepStatus } from "../records/choices.js";
import { foldName, formatId, idKey, indexById } from "../records/ids.js";
import { readStep, stepNameKey } from "../records/task-file.js";
import type { StepStatus } from "../types.js";
import { Mapping, type Value } from "../yaml/value.js";
import { Input, invalid, notFound } from "./input.js";
import { fitShape, stepShape } from "./op-fields.js";
import { Numbers } from "./used-task-ids.js";

const maxSteps = 1000;

function identify(items: readonly Value[]) {
  const records = items.filter((item) => item instanceof Mapping);
  return records.map((record, index) => ({ ...readStep(record, index), record }));
}

function stepInput(step: unknown, index: number): Input {
  // Models often send a step as just its name.
  const fields = typeof step === "object" && step ? fitShape(stepShape, step) : { name: step };
  if (typeof fields === "string") throw invalid(`Step ${index + 1} ${fields}`);
  return new Input(fields, `Step ${index + 1}`);
}

/** The steps that replace `current`. One that stays, known by its name or else its id, keeps all that is not sent. */
export function replaceSteps(current: readonly Value[], given: unknown[]): Mapping[] {
  if (given.length > maxSteps) throw invalid(`${given.length} steps are past the limit of 1,000. Split the task.`);
  const inputs = given.map(stepInput);
  const chosen = inputs.map((input) => input.text("id")?.trim());
  const keys = chosen.flatMap((id) => (id ? [idKey(id)] : []));
  if (new Set(keys).size < keys.length) throw invalid("Two steps have the same id. Give each its own, or none.");

  const known = identify(current).map((step) => ({ ...step, key: idKey(step.id), folded: foldName(step.name) }));
  const free = new Set(known);
  const take = (fits: (step: (typeof known)[number]) => boolean) =>
    known.find((step) => fits(step) && free.delete(step));
  const byName = inputs
    .map((input) => foldName(input.required("name")))
    .map((name) => take((it) => it.folded === name));
  const kept = chosen.map((id, index) => byName[index] ?? (id ? take(({ key }) => key === idKey(id)) : undefined));

  const used = Numbers.of("S", [...chosen, ...known.map(({ id }) => id)]);
  const nameKey = stepNameKey(known[0]?.record);
  return inputs.map((input, index) => {
    const [id, step] = [chosen[index], kept[index]];
    const keepsId = step && (id ? idKey(id) === step.key : !keys.includes(step.key));
    return (step?.record ?? new Mapping()).with({
      id: keepsId ? step.id : id || formatId("S", used.add(used.highest + 1n).highest),
      [step ? stepNameKey(step.record) : nameKey]: input.required("name"),
      acceptance: input.text("acceptance") ?? (step ? undefined : ""),
      status: input.choice("status", stepStatus, "step status") ?? (step ? undefined : "pending"),
    });
  });
}

export function setStepStatus(items: readonly Value[], id: string, status: StepStatus): { id: string; steps: Value[] } {
  const step = indexById(identify(items), (item) => item.id)(id);
  if (!step) throw notFound("Step", id);
  return { id: step.id, steps: items.with(items.indexOf(step.record), step.record.with({ status })) };
}
