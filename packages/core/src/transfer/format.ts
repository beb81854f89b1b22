import { CcError } from "@cc/base";
import { z } from "zod";
import { ROLES } from "../observe/check-message.js";
import { MESSAGE_LIMIT } from "../observe/message-limit.js";
import { cleanText, REDACTED } from "../observe/redact.js";
import { withCutsApplied } from "./format-1.js";

const time = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString());
const name = z.string().min(1).max(512);
const place = z.int().nonnegative();
const origin = z.enum(["user", "agent"]);
const words = z
  .string()
  // A mark may be longer than the secret that it hides.
  .refine((text) => Buffer.byteLength(text.replaceAll(REDACTED, "")) <= MESSAGE_LIMIT, "over the limit of 1 MiB")
  .transform(cleanText);

const turn = z.object({
  role: z.enum(ROLES),
  /** Empty for a turn that was forgotten. */
  text: words,
  at: time,
  id: name.nullable(),
  speaker: name.nullable(),
  intents: z.array(z.string()),
  fingerprint: z.int().nonnegative(),
});

const event = z.object({
  action: z.enum([
    "added",
    "repeated",
    "replaced",
    "withdrawn",
    "fulfilled",
    "restored",
    "kept",
    "shared",
    "unpinned",
    "disputed",
    "suggested",
    "passed",
    "dismissed",
  ]),
  origin,
  at: time,
  /** The turn that caused it: in the entry's session, unless `session` names another. */
  turn: place.nullable(),
  session: name.optional(),
  quote: words.nullable(),
  by: name.nullable(),
  judge: z.enum(["offline", "reviewer"]).nullable().default(null),
});

const entry = z.object({
  id: name,
  kind: z.enum(["goal", "rule", "remark", "done", "dead_end"]),
  tier: z.enum(["core", "evolving", "turn"]),
  text: words,
  origin,
  at: time,
  turn: place.nullable(),
  salience: z.number(),
  lasting: z.number().min(0).max(1).default(0),
  details: z.object({
    temporary: z.boolean().optional(),
    guard: z.object({ paths: z.array(z.string().min(1)), commands: z.array(z.string().min(1)) }).optional(),
    conditions: z
      .object({ for: z.array(z.string().min(1)), until: z.iso.date().or(time), requireCommands: z.array(words) })
      .partial()
      .optional(),
    file: z.object({ path: z.string(), line: place }).optional(),
    mayReplace: name.optional(),
    repeatOf: name.optional(),
    statement: z.string().optional(),
    echoes: name.optional(),
    refers: z.boolean().optional(),
    answer: z.boolean().optional(),
    intents: z.array(z.string()).optional(),
    keywords: z.array(z.object({ keyword: z.string(), score: z.number() })).optional(),
  }),
  events: z.array(event),
});

const version = z.literal([1, 2]);
const entries = z.preprocess(withCutsApplied, z.array(entry));

export const sessionFormat = z
  .object({
    format: z.literal("cc-session"),
    version: version,
    id: name,
    createdAt: time,
    updatedAt: time,
    ended: z.boolean(),
    host: name.optional(),
    turns: z.array(turn),
    entries,
  })
  .refine(
    ({ turns, entries }) =>
      entries
        .flatMap((it) => [it, ...it.events.filter(({ session }) => !session)])
        .every((it) => (it.turn ?? -1) < turns.length),
    "an entry points at a turn that is not there",
  )
  .refine(({ turns }) => {
    const ids = turns.flatMap(({ id }) => id ?? []);
    return new Set(ids).size === ids.length;
  }, "two turns have the same id");

export const contextFormat = z.object({
  format: z.literal("cc-context"),
  version: version,
  users: z.array(
    z.object({ user: name.nullable(), sessions: z.array(sessionFormat), rules: entries, global: entries.optional() }),
  ),
  leases: z.array(z.object({ task: z.string(), holder: z.string(), expiresAt: time, finished: z.boolean() })),
});

export type StoredEntry = z.infer<typeof entry>;
export type StoredSession = z.infer<typeof sessionFormat>;

export const importFailed = (reason: string) => new CcError("IMPORT_FAILED", `Nothing was imported: ${reason}`);

/** Takes JSON text as well as its value. */
export function fromJson(data: unknown): unknown {
  try {
    return typeof data === "string" ? JSON.parse(data.replace(/^\ufeff/, "")) : data;
  } catch (cause) {
    throw new CcError("INVALID_JSON", "Nothing was imported: the text is not JSON. Pass an export unchanged.", {
      cause,
    });
  }
}

export function parseImport<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  if (z.object({ format: z.string(), version: z.number().gt(2) }).safeParse(data).success) {
    throw importFailed("a newer CC made this export. Upgrade CC.");
  }
  const [issue] = result.error.issues;
  throw importFailed(
    `${z.core.toDotPath(issue?.path ?? []) || "the data"}: ${issue?.message}. Pass an export unchanged.`,
  );
}
