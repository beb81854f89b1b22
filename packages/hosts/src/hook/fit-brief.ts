import type { BriefOptions, Session } from "@cc/core";

/** A brief of at most `maxBytes`. A smaller budget, unlike cutting the text, makes it say what it left out. */
export async function fitBrief(session: Session, options: BriefOptions, maxBytes: number): Promise<string> {
  let brief = await session.brief(options);
  for (let bytes = sizeOf(brief.text); bytes > maxBytes; bytes = sizeOf(brief.text)) {
    brief = await session.brief({ ...options, budget: Math.floor((brief.tokens * maxBytes * 0.95) / bytes) });
  }
  return brief.text;
}

/** As it is sent, with quotes and line breaks escaped. */
export function sizeOf(text: string): number {
  return Buffer.byteLength(JSON.stringify(text));
}
