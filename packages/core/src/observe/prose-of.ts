import { createClassifier } from "@cc/intent";
import { proseOf } from "@cc/intent/relate";

/** The stretches of a message that are the user's own prose. */
export async function ownProse(text: string): Promise<string[]> {
  return proseOf(text, (await createClassifier().classify(text)).statements);
}
