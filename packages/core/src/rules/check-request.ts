import { CcError } from "@cc/base";
import { splitPatterns } from "@cc/project-context";
import { REMEMBER } from "../arguments.js";
import { admitText } from "../observe/check-message.js";
import type { Conditions, Guard, RememberRequest, Scope } from "../types.js";
import { checkArguments, checkChoice, checkName, checkObject, checkTexts, optional } from "../validate.js";
import { checkConditions, checkGlobs } from "./conditions.js";

const LONGEST_TEXT = 4000;

export interface Request {
  action: RememberRequest["action"];
  origin: "user" | "agent";
  text?: string;
  id?: string;
  scope?: Scope;
  guard?: Guard;
  conditions?: Conditions;
  /** It is a hold. @default told from its words */
  temporary?: boolean;
}

export const forbidden = (message: string) => new CcError("NOT_ALLOWED", message);

/** Where `lifts` allows it, two empty lists take a rule's guard away. */
function checkGuard(guard: Partial<Guard> | undefined, lifts: boolean): Guard | undefined {
  // A file's name may hold a comma, but beside a wildcard it parts two globs.
  const given = checkTexts("guard.paths", guard?.paths ?? []).flatMap((it) =>
    it.includes("*") ? splitPatterns(it) : it,
  );
  const paths = checkGlobs("guard.paths", given);
  const commands = checkTexts("guard.commands", guard?.commands ?? []).map((it) => admitText("A command", it));
  return paths.length + commands.length > 0 || (lifts && guard?.paths && guard.commands)
    ? { paths, commands }
    : undefined;
}

export function checkRequest(given: RememberRequest, now: Date): Request {
  const { action, ...fields } = checkArguments("The request", given, REMEMBER);
  const request: Request = {
    ...fields,
    action,
    origin: checkChoice("origin", given.origin ?? "user", ["user", "agent"]),
    text: fields.text && admitText("text", fields.text).trim(),
    id:
      fields.id &&
      (action === "continue" ? checkName("id", fields.id) : checkName("id", fields.id).trim().toLowerCase()),
    guard: checkGuard(
      optional(given.guard, () => checkObject("guard", given.guard)),
      action === "replace",
    ),
    conditions: checkConditions(given, now),
  };
  const { text, id, scope, guard, conditions } = request;
  const needs = (what: string) => new CcError("INVALID_INPUT", `The action ${action} needs ${what}.`);
  if (!text && /^(?:add|replace|goal|dead_end)$/.test(action)) throw needs("text: the words to keep");
  if (!id && /^(?:replace|restore|keep|share|dismiss)$/.test(action))
    throw needs("the id of a rule, as the brief shows it");
  if (!id && !text && action !== "continue" && (action !== "done" || request.origin === "agent"))
    throw needs("an id or text");
  if (text && text.length > LONGEST_TEXT) throw needs(`text of at most ${LONGEST_TEXT} characters. Quote less`);
  if (conditions && !/^(?:add|replace)$/.test(action))
    throw needs("no for, until or required command. Use add or replace");
  if (request.origin === "agent" && (guard || conditions || scope === "project" || /keep|share|dismiss/.test(action))) {
    throw forbidden(
      "Only the user can set a guard or condition, keep or dismiss a suggestion, or make a project rule. They can with `ccx rule`.",
    );
  }
  return request;
}
