import { CcError, fingerprint, hashText } from "@cc/base";
import { BRIEF_BUDGET, brief } from "../brief/brief.js";
import { headerOf } from "../brief/render.js";
import { listRules } from "../rules/list-rules.js";
import type { SessionScope } from "../runtime.js";
import type { FitOptions, Rule } from "../types.js";
import { checkInteger, checkObject } from "../validate.js";
import { type Cut, History } from "./cut.js";
import { observeNew } from "./observe-new.js";
import { type Request, readRequest } from "./request.js";
import { type Json, textOf } from "./shapes/shape.js";

/** What the last call sent. It is stored, so that another process can go on from it. */
interface Sent extends Cut {
  brief: string;
  /** How many messages there were from `start` on, and a checksum of them. */
  count: number;
  checksum: string;
  /** The rules in force when the brief was made, and at the last call. */
  briefed: number[];
  rules: number[];
  /** Those that were withdrawn from outside, so that no message says so. */
  lifted: number[];
}

const DEFAULT_BUDGET = 8000;
/** The brief's share of the budget, unless the rules need more. */
const BRIEF_SHARE = 0.2;
const SMALL_BRIEF = 150;
/** The cost of the message that holds the brief, and of the gap before it. */
const BRIEF_OVERHEAD = 6;
const MOST_LIFTED = 100;

const keyOf = ({ id, text }: Rule) => hashText(`${id}:${text}`);

/** Blind to cache marks, which callers move, and to what `fit` itself takes out, since its result may come back. */
function checksumOf({ shape, messages }: Request): (start: number, count: number) => string {
  const prints: number[] = [];
  const printOf = (message: Json) =>
    hashText(
      `${message.role} ${JSON.stringify(shape.pairs(message))} ${message.role === "tool" ? "" : textOf(message)}`,
    );
  return (start, count) =>
    fingerprint(
      messages
        .slice(start, start + count)
        .map((message, at) => (prints[start + at] ??= printOf(message)))
        .join(),
    );
}

/** Where the messages of the last call are now. They move when the caller passes a result back, or drops older ones. */
function findStart(sent: Sent, checksum: ReturnType<typeof checksumOf>, length: number): number | undefined {
  if (checksum(sent.start, sent.count) === sent.checksum) return sent.start;
  for (let start = length - sent.count; start >= 0; start--) {
    if (checksum(start, sent.count) === sent.checksum) return start;
  }
  return undefined;
}

const userText = (messages: readonly Json[]) => messages.map((it) => (it.role === "user" ? textOf(it) : "")).join("\n");

/** Whether the model would learn of every rule in force, and the brief calls nothing else a rule. */
function tellsRules(keys: readonly number[], kept: readonly Json[], rules: readonly Rule[]): boolean {
  const [briefed, inForce, said] = [new Set(keys), new Set(rules.map(keyOf)), userText(kept)];
  return (
    keys.every((key) => inForce.has(key)) && rules.every((rule) => briefed.has(keyOf(rule)) || said.includes(rule.text))
  );
}

/** A message would go on stating a rule that was withdrawn from outside. The lines point at it, and do not repeat it. */
async function liftedLines(scope: SessionScope, lifted: readonly number[], kept: readonly Json[]): Promise<string[]> {
  if (lifted.length === 0) return [];
  const said = userText(kept);
  return (await listRules(scope, { all: true }))
    .filter((rule) => rule.status !== "active" && lifted.includes(keyOf(rule)) && said.includes(rule.text))
    .map(({ text }) => {
      const opening = [...text].slice(0, Math.ceil((2 * [...text].length) / 3)).join("");
      return `No longer in force: the rule below that begins ${JSON.stringify(`${opening}…`)}`;
    });
}

async function renewBrief(
  scope: SessionScope,
  messages: readonly Json[],
  budget: number,
  room: number,
): Promise<string> {
  const { settings } = await scope.runtime.project.readConfig();
  const usual = Math.min(settings.budget ?? BRIEF_BUDGET, Math.max(Math.floor(BRIEF_SHARE * budget), SMALL_BRIEF));
  const asked = messages.findLast((message) => message.role === "user" && textOf(message).trim() !== "");
  const query = asked && textOf(asked).slice(0, 2000);
  const most = Math.max(0, room - BRIEF_OVERHEAD);
  const { text, omitted } = await brief(scope, { budget: Math.min(usual, most), query }, true);
  return omitted.rules > 0 && most > usual ? (await brief(scope, { budget: most, query, rulesOnly: true })).text : text;
}

function tooSmall(needed: number, budget: number): CcError {
  return new CcError(
    "BUDGET_TOO_SMALL",
    `The system text, the tools and the newest message need ${needed} tokens, and the budget is ${budget}. Raise it, or shorten them.`,
  );
}

async function fitRequest(scope: SessionScope, request: Request, budget: number): Promise<unknown> {
  const { runtime, ref } = scope;
  const { messages } = request;
  const history = new History(messages, request.shape, runtime.countTokens);
  const room = budget - request.fixedTokens("");
  const whole = history.least(true);
  const least = whole <= room / 2 ? whole : Math.min(whole, history.least());
  if (least > room) throw tooSmall(budget - room + least, budget);

  const saved = await runtime.store.read(ref, (stored) => stored.scratch());
  const last: Sent | undefined = saved === undefined ? undefined : JSON.parse(saved);
  const before = new Set(last ? (await listRules(scope)).map(keyOf) : []);
  const gone = last?.rules.filter((key) => !before.has(key)) ?? [];
  const lifted = [...(last?.lifted ?? []), ...gone].slice(-MOST_LIFTED);
  await observeNew(scope, messages);
  const rules = await listRules(scope);

  const checksum = checksumOf(request);
  const start = last && findStart(last, checksum, messages.length);
  let sent: (Cut & Pick<Sent, "brief" | "briefed">) | undefined =
    last && start !== undefined ? { ...last, start } : undefined;
  let kept = sent ? history.keep(sent) : [];
  const full = sent !== undefined && request.fixedTokens(sent.brief) + history.tokensOf(kept) > budget;
  if (!sent || full || gone.length > 0 || !tellsRules(sent.briefed, kept, rules)) {
    const cutBeside = (text: string) => {
      // A caller's counter need not add up part by part.
      if (request.fixedTokens(text) + least > budget) return undefined;
      return { ...history.cut(budget - request.fixedTokens(text), full), brief: text, briefed: rules.map(keyOf) };
    };
    sent = cutBeside(await renewBrief(scope, messages, budget, room - least)) ?? cutBeside("");
    if (!sent) throw tooSmall(budget - room + least, budget);
    const lines = await liftedLines(scope, lifted, history.keep(sent));
    if (lines.length > 0) sent = cutBeside([sent.brief || headerOf(ref.session), ...lines].join("\n")) ?? sent;
    kept = history.keep(sent);
  }
  const count = messages.length - sent.start;
  const next: Sent = { ...sent, count, checksum: checksum(sent.start, count), rules: rules.map(keyOf), lifted };
  await runtime.store.write(ref, (stored) => stored.setScratch(JSON.stringify(next)));
  return request.build(sent.brief, kept);
}

const lastCalls = new WeakMap<SessionScope, Promise<unknown>>();

export async function fit(scope: SessionScope, given: unknown, options: FitOptions = {}): Promise<unknown> {
  const budget = checkInteger("budget", checkObject("The options", options).budget ?? DEFAULT_BUDGET, 1);
  const request = readRequest(given, options.shape, scope.runtime.countTokens);
  // One at a time, or two calls would each observe the same new message.
  const fitted = (lastCalls.get(scope) ?? Promise.resolve()).then(() => fitRequest(scope, request, budget));
  lastCalls.set(
    scope,
    fitted.catch(() => {}),
  );
  return fitted;
}
