import type { SessionWriter } from "@cc/context-store";

/**
 * The writer for a past conversation, whichever judge reads it. Its words put nothing in force elsewhere and take
 * nothing out of it: what would have been kept for good is suggested, and what was said since stays as it is.
 */
export function asHistory(stored: SessionWriter, session: string): SessionWriter {
  const addEvent: SessionWriter["addEvent"] = async (entry, event) => {
    const { action, by, at = "" } = event;
    if (action === "kept") return stored.addEvent(entry, { ...event, action: "suggested" });
    const isLater = entry.session !== session && entry.at > at;
    if (action === "repeated" || (entry.scope === "session" && !isLater)) return stored.addEvent(entry, event);
    // It is the other way round: the later rule has replaced these words.
    const overtaken = by && action === "replaced" && isLater ? await stored.entries({ id: by }) : [];
    for (const words of overtaken) await stored.addEvent(words, { ...event, action: "passed", by: null });
    return entry;
  };
  return { ...stored, addEvent };
}
