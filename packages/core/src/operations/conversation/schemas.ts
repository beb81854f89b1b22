import { z } from "zod";
import { MESSAGE, REMEMBER } from "../../arguments.js";

export { filledText, optionalText } from "../input-of.js";

export const role = z.enum(MESSAGE.role.choices);
export const scope = z.enum(REMEMBER.scope.choices);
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
  "unpinned",
  "disputed",
  "dismissed",
]);

export const changes = z.array(
  z.object({
    action: changeAction,
    kind: z.enum(["rule", "goal", "done", "dead_end", "suggestion"]),
    id: z.string(),
    text: z.string(),
    scope,
    by: z.string().optional(),
  }),
);
