import type { Message, Session } from "@cc/core";
import { observeMany } from "@cc/core/internal";
import type { TranscriptSource } from "./as-file.js";
import { readTranscript, type TranscriptOptions, type TranscriptSummary } from "./read-transcript.js";

// One batch is one transaction. These keep it short enough that a hook which waits for the lock gets its turn.
const BATCH_MESSAGES = 200;
const BATCH_CHARACTERS = 1_000_000;

export interface TranscriptImport extends TranscriptSummary {
  messages: number;
  added: number;
  /** Messages that the session already held. */
  duplicates: number;
  warnings: string[];
}

/** Observes a transcript's messages. A second import adds only what the file has gained. */
export async function importTranscript(
  session: Session,
  source: TranscriptSource,
  options: TranscriptOptions = {},
): Promise<TranscriptImport> {
  const warnings: string[] = [];
  const counts = { messages: 0, added: 0, duplicates: 0 };
  let batch: Message[] = [];
  let characters = 0;
  const flush = async () => {
    for (const { duplicate } of await observeMany(session, batch)) counts[duplicate ? "duplicates" : "added"]++;
    counts.messages += batch.length;
    batch = [];
    characters = 0;
  };

  const onWarning = (text: string) => {
    warnings.push(text);
    options.onWarning?.(text);
  };
  const messages = readTranscript(source, { ...options, onWarning });
  try {
    for (;;) {
      const next = await messages.next();
      if (next.done) {
        if (batch.length > 0) await flush();
        return { ...next.value, ...counts, warnings };
      }
      batch.push(next.value);
      characters += next.value.text.length;
      if (batch.length >= BATCH_MESSAGES || characters >= BATCH_CHARACTERS) await flush();
    }
  } finally {
    // Closes the file, and removes a pipe's copy, when storing failed.
    await messages.return({ format: "plain", clipped: 0 });
  }
}
