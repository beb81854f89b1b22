import { messageOf } from "@cc/base";
import { openContext } from "@cc/core";
import { serviceOptions } from "@cc/settings";
import type { Site } from "../setup/site.js";
import { type Finding, fail, ok } from "./finding.js";

/** As long as the longest text that a search embeds, since some servers fail only on those. */
const SAMPLE = "A fixed sentence, 1 of 2; ".repeat(60);

/** Searches a session of its own, so none of the user's words are sent. */
export async function* checkEmbeddings({ settings }: Site): AsyncGenerator<Finding> {
  const { embeddings } = serviceOptions(settings.variables);
  if (!embeddings) return;
  const cc = await openContext({ namespace: "doctor", embeddings });
  const session = cc.session("doctor");
  try {
    await session.observe({ role: "assistant", text: SAMPLE });
    const { fallback } = await session.recall("sentence").catch((error) => ({ fallback: messageOf(error) }));
    yield fallback
      ? fail(fallback, "Check CCX_EMBEDDINGS_URL, CCX_EMBEDDINGS_KEY and CCX_EMBEDDINGS_MODEL, or unset them.")
      : ok(`The model ${embeddings.model} answers.`);
  } finally {
    await cc.close();
  }
}
