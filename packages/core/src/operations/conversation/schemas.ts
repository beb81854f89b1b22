import { z } from "zod";

const isBlank = (value: unknown) => typeof value === "string" && value.trim() === "";

export const filledText = z.string().refine((text) => !isBlank(text), "must not be empty");

/** A model that must fill in every field sends "" for those it has no use for. */
export const optionalText = z
  .string()
  .transform((text) => (isBlank(text) ? undefined : text))
  .optional();

export const role = z.enum(["user", "assistant", "system", "tool"]);
export const scope = z.enum(["session", "personal", "project"]);
export const status = z.enum(["active", "replaced", "withdrawn", "fulfilled"]);
export const keywords = z.array(z.object({ keyword: z.string(), score: z.number() }));
export const confidence = z.enum(["high", "medium", "low"]);

export const changeAction = z.enum([
  "added",
  "repeated",
  "replaced",
  "withdrawn",
  "fulfilled",
  "restored",
  "kept",
  "shared",
]);

export const changes = z.array(
  z.object({
    action: changeAction,
    kind: z.enum(["rule", "goal", "done", "dead_end"]),
    id: z.string(),
    text: z.string(),
    scope,
    by: z.string().optional(),
  }),
);
