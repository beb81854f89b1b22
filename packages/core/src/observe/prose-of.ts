import { createClassifier } from "@cc/intent";

/** The most that may lie between two statements of one stretch: a space, a comma, "and also". */
const LONGEST_JOINT = 16;

/** The stretches of a message that are the user's own prose. */
export async function proseOf(text: string): Promise<string[]> {
  const stretches: [number, number][] = [];
  for (const { start, end } of (await createClassifier().classify(text)).statements) {
    const last = stretches.at(-1);
    if (last && start - last[1] <= LONGEST_JOINT) last[1] = end;
    else stretches.push([start <= LONGEST_JOINT ? 0 : start, end]);
  }
  return stretches.map((stretch) => text.slice(...stretch));
}
