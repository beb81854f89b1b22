import { CcError } from "@cc/base";
import { admitText } from "../observe/check-message.js";
import type { Guard, RememberRequest, Scope } from "../types.js";
import { checkChoice, checkName, checkObject, checkTexts, optional } from "../validate.js";

const ACTIONS = ["add", "replace", "withdraw", "restore", "goal", "done", "dead_end", "keep", "share"] as const;
const LONGEST_TEXT = 4000;

export interface Request {
  action: RememberRequest["action"];
  origin: "user" | "agent";
  text?: string;
  id?: string;
  scope?: Scope;
  guard?: Guard;
}

export const forbidden = (message: string) => new CcError("NOT_ALLOWED", message);

function checkGuard(guard: Partial<Guard> | undefined): Guard | undefined {
  const paths = checkTexts("guard.paths", guard?.paths ?? []);
  const commands = checkTexts("guard.commands", guard?.commands ?? []).map((it) => admitText("A command", it));
  return paths.length + commands.length > 0 ? { paths, commands } : undefined;
}

export function checkRequest(given: RememberRequest): Request {
  const action = checkChoice("action", checkObject("The request", given).action, ACTIONS);
  const request: Request = {
    action,
    origin: checkChoice("origin", given.origin ?? "user", ["user", "agent"]),
    text: optional(given.text === "" ? undefined : given.text, (text) => admitText("text", text).trim()),
    id: optional(given.id === "" ? undefined : given.id, (id) => checkName("id", id).trim().toLowerCase()),
    scope: optional(given.scope, (scope) => checkChoice("scope", scope, ["session", "personal", "project"] as const)),
    guard: checkGuard(optional(given.guard, () => checkObject("guard", given.guard))),
  };
  const { text, id, scope, guard } = request;
  const needs = (what: string) => new CcError("INVALID_INPUT", `The action ${action} needs ${what}.`);
  if (!text && /^(?:add|replace|goal|dead_end)$/.test(action)) throw needs("text: the words to keep");
  if (!id && /^(?:replace|restore|keep|share)$/.test(action)) throw needs("the id of a rule, as the brief shows it");
  if (!id && !text) throw needs("an id or text");
  if (text && text.length > LONGEST_TEXT) throw needs(`text of at most ${LONGEST_TEXT} characters. Quote less`);
  if (request.origin === "agent" && (guard || scope === "project" || action === "keep" || action === "share")) {
    throw forbidden("Only the user can set a guard, keep a rule or make a project rule. They can with `ccx rule`.");
  }
  return request;
}
