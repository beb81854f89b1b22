import type { Session } from "@cc/core";
import { observeMany, storedTurns } from "@cc/core/internal";
import type { LogMessage } from "../hosts/host.js";
import type { TranscriptSource } from "./as-file.js";
import { HeldTurns, messageId, storeMessages } from "./held-turns.js";
import { readTranscript, type TranscriptOptions, type TranscriptSummary } from "./read-transcript.js";

// One batch is one transaction. These keep it short enough that a hook which waits for the lock gets its turn.
const BATCH_MESSAGES = 200;
const BATCH_CHARACTERS = 1_000_000;

interface ImportOptions extends TranscriptOptions {
  /** When the conversation ended, if it is over and must change nothing outside it. */
  history?: Date;
}

export interface TranscriptImport extends TranscriptSummary {
  messages: number;
  added: number;
  /** Messages that the session already held. */
  duplicates: number;
  warnings: string[];
}

/** Observes those of a transcript's messages that the session lacks, whether it has the rest from hooks or a file. */
export async function importTranscript(
  session: Session,
  source: TranscriptSource,
  { history, ...options }: ImportOptions = {},
): Promise<TranscriptImport> {
  const warnings: string[] = [];
  const counts = { messages: 0, added: 0, duplicates: 0 };
  const held = new HeldTurns(await storedTurns(session));
  let batch: LogMessage[] = [];
  let characters = 0;
  let [isPlain, hasDiverged] = [false, false];
  let host: string | undefined;
  const observe: typeof observeMany = (session, messages) =>
    observeMany(session, messages, { host, history: history !== undefined });
  const flush = async () => {
    for (const { duplicate } of await storeMessages(session, batch, observe))
      counts[duplicate ? "duplicates" : "added"]++;
    batch = [];
    characters = 0;
  };
  const take = (message: LogMessage) => {
    counts.messages++;
    // A plain file that does not begin like the session is another conversation, where the same words are said anew.
    if ((hasDiverged && !message.id) || !held.claim(isPlain ? { ...message, aside: true } : message)) {
      hasDiverged = isPlain;
      const source = !isPlain && message.id && message.at ? `${message.id} ${message.at}` : undefined;
      batch.push({ ...message, at: message.at ?? history, id: messageId(message, source) });
      characters += message.text.length;
      return;
    }
    counts.duplicates++;
    // The hooks keep only how the agent ended a turn. What it said on the way must not now come after that.
    while (!isPlain && message.role === "assistant" && batch.at(-1)?.role === "assistant") batch.pop();
  };

  const messages = readTranscript(source, {
    ...options,
    onFormat(format) {
      isPlain = format === "plain";
      host = isPlain ? undefined : format;
    },
    onWarning(text) {
      warnings.push(text);
      options.onWarning?.(text);
    },
  });
  try {
    for (;;) {
      const next = await messages.next();
      if (next.done) {
        await flush();
        return { ...next.value, ...counts, warnings };
      }
      take(next.value);
      if (batch.length >= BATCH_MESSAGES || characters >= BATCH_CHARACTERS) await flush();
    }
  } finally {
    // Closes the file, and removes a pipe's copy, when storing failed.
    await messages.return({ format: "plain", clipped: 0 });
  }
}
