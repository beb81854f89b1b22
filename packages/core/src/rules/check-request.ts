import { CcError } from "@cc/base";
import { REMEMBER } from "../arguments.js";
import { admitText } from "../observe/check-message.js";
import type { Guard, RememberRequest, Scope } from "../types.js";
import { checkArguments, checkChoice, checkName, checkObject, checkTexts, optional } from "../validate.js";

const LONGEST_TEXT = 4000;

export interface Request {
  action: RememberRequest["action"];
  origin: "user" | "agent";
  text?: string;
  id?: string;
  scope?: Scope;
  guard?: Guard;
  /** It is a hold. @default told from its words */
  temporary?: boolean;
}

export const forbidden = (message: string) => new CcError("NOT_ALLOWED", message);

function checkGuard(guard: Partial<Guard> | undefined): Guard | undefined {
  const paths = checkTexts("guard.paths", guard?.paths ?? []);
  const commands = checkTexts("guard.commands", guard?.commands ?? []).map((it) => admitText("A command", it));
  return paths.length + commands.length > 0 ? { paths, commands } : undefined;
}

export function checkRequest(given: RememberRequest): Request {
  const { action, ...fields } = checkArguments("The request", given, REMEMBER);
  const request: Request = {
    ...fields,
    action,
    origin: checkChoice("origin", given.origin ?? "user", ["user", "agent"]),
    text: fields.text && admitText("text", fields.text).trim(),
    id: fields.id && checkName("id", fields.id).trim().toLowerCase(),
    guard: checkGuard(optional(given.guard, () => checkObject("guard", given.guard))),
  };
  const { text, id, scope, guard } = request;
  const needs = (what: string) => new CcError("INVALID_INPUT", `The action ${action} needs ${what}.`);
  if (!text && /^(?:add|replace|goal|dead_end)$/.test(action)) throw needs("text: the words to keep");
  if (!id && /^(?:replace|restore|keep|share|dismiss)$/.test(action))
    throw needs("the id of a rule, as the brief shows it");
  if (!id && !text && (action !== "done" || request.origin === "agent")) throw needs("an id or text");
  if (text && text.length > LONGEST_TEXT) throw needs(`text of at most ${LONGEST_TEXT} characters. Quote less`);
  if (request.origin === "agent" && (guard || scope === "project" || /keep|share|dismiss/.test(action))) {
    throw forbidden(
      "Only the user can set a guard, keep or dismiss a suggestion, or make a project rule. They can with `ccx rule`.",
    );
  }
  return request;
}
