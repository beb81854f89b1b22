// In `agent` mode: puts the offline judge's doubts to the agent, several at a time and seldom.
import { join } from "node:path";
import { overwriteFile, readText } from "@cc/base/files";
import { readDoubts } from "@cc/core/review";
import { reviewsHeadless } from "./start-review.js";
import { sessionOf, type Visit } from "./visit.js";
import { describeDoubts } from "./wording.js";

/** A question is paid for with this many prompts, in any of the project's conversations. A few can be saved up. */
const PRICE = 14;
const MOST_SAVED = 3 * PRICE;
/** How many rules the waiting doubts must be expected to hold, with nothing saved and with all that can be. */
const BAR = { poor: 2.5, rich: 0.8 };
/** A doubt with less of a chance fills a batch, and never brings one about. */
const WORTH_ASKING = 0.1;
const MOST_DOUBTS = 14;

/** The question for this call, if one is due. With `free`, the call adds to the agent's context anyway. */
export async function questionFor(visit: Visit, free: boolean): Promise<string | undefined> {
  const { event, progress, sessionId, settings } = visit;
  if (settings.review === "off" || settings.review === "api" || reviewsHeadless(visit)) return undefined;
  const prompts = progress.unweighed ?? 0;
  if (progress.behind || (prompts === 0 && (!free || event.kind === "start"))) return undefined;
  progress.unweighed = undefined;

  const file = join(settings.state, "hooks", "credit");
  const saved = Math.min(MOST_SAVED, (Number(readText(file) ?? MOST_SAVED) || 0) + prompts);
  const mayAsk = free || saved >= PRICE;
  const doubts = mayAsk ? await readDoubts(await sessionOf(visit), progress.askedTo ?? -1) : [];
  const batch = doubts.slice(0, MOST_DOUBTS);
  const bar = BAR.poor + ((BAR.rich - BAR.poor) * saved) / MOST_SAVED;
  const expected = batch.reduce((sum, { chance }) => sum + (chance >= WORTH_ASKING ? chance : 0), 0);
  const isDue = free ? expected > 0 : expected >= bar;
  overwriteFile(file, String(saved - (isDue && !free ? PRICE : 0)));
  if (!isDue) return undefined;
  progress.askedTo = Math.max(...doubts.map(({ turn }) => turn));
  return describeDoubts(
    sessionId,
    batch.sort((a, b) => a.turn - b.turn),
  );
}
