import { isObject, textOf } from "../json.js";
import type { LogMessage } from "./host.js";

/** Blocks that a host puts into a message of the user's. */
const INSERTED_BLOCK =
  /<(hook_context|session_context|system[-_]reminder|ide_opened_file|ide_selection|environment_context|qwen:user-prompt-submit-context)>/g;

/** Openings of a message that a host wrote under the user's name. */
const MACHINE_OPENING =
  /^(?:<(?:command-|local-command-|bash-(?:input|std)|task-notification|subagent_notification|turn_aborted|user_shell_command|hook_prompt)|\[Request interrupted|Stop hook feedback:|CC, before you finish:)/;

/** Opens what CC says to keep an agent from finishing, which some hosts then submit as a prompt. */
export const PROLONG_OPENING = "CC, before you finish:";

/** A command of CC's plugins, which is no message. */
export const USER_COMMAND = /^\/cc:(rules|keep|undo)(?:\s(.*))?$/s;

const GOAL_COMMAND = /^\/goal(?:\s+|$)/;
const ENDS_GOAL = /^(?:clear|stop|off|reset|none|cancel|pause|resume|status|edit)?$/i;

/** Claude Code starts a new conversation with these words when the user approves a plan. */
const PLAN_OPENING = "Implement the following plan:";
const PLAN_SOURCE = /^If you need specific details from before exiting plan mode.*?([\w-]{1,100})\.jsonl/m;
const PLAN_FEEDBACK = "\nUser feedback on this plan:";
const MAX_TITLE = 200;

/** The text in a string, a block or a list of blocks. Tool calls, their results, images and thinking have none. */
export function contentText(content: unknown): string {
  return (Array.isArray(content) ? content : [content])
    .map((block: unknown) => {
      if (!isObject(block)) return textOf(block);
      const isText = block.type === undefined || /^(?:(?:input|output)_)?text$/i.test(String(block.type));
      return isText && !block.thought ? textOf(block.text) : undefined;
    })
    .filter((text) => text !== undefined)
    .join("\n");
}

/** What the user typed, without what the host added. Empty when the host wrote all of it. */
export function typedText(text: string): string {
  const unclosed = new Set<string>();
  let kept = "";
  let from = 0;
  for (const { 1: tag = "", index } of text.matchAll(INSERTED_BLOCK)) {
    if (index < from || unclosed.has(tag)) continue;
    const close = text.indexOf(`</${tag}>`, index);
    if (close < 0) {
      unclosed.add(tag);
      continue;
    }
    kept += text.slice(from, index);
    from = close + tag.length + 3;
  }
  kept = (kept + text.slice(from)).trim();
  return MACHINE_OPENING.test(kept) ? "" : kept;
}

/** The messages in a prompt. Most are one of the user's; an approved plan is the agent's. */
export function promptMessages(prompt: string): LogMessage[] {
  const text = typedText(prompt);
  if (USER_COMMAND.test(text)) return [];
  if (GOAL_COMMAND.test(text)) {
    const goal = text.replace(GOAL_COMMAND, "");
    return ENDS_GOAL.test(goal) ? [] : [{ role: "user", text: goal, goal }];
  }
  const plan = text.startsWith(PLAN_OPENING) ? planMessages(text.slice(PLAN_OPENING.length).trim()) : undefined;
  return plan ?? (text === "" ? [] : [{ role: "user", text }]);
}

/** Nothing for a plan that has neither a heading nor the host's closing words, since the user may have typed it. */
function planMessages(text: string): LogMessage[] | undefined {
  const source = PLAN_SOURCE.exec(text);
  const heading = /^#{1,3}[ \t]+(?:Plan:[ \t]*)?(\S.*)/m.exec(text)?.[1];
  if (!source && !text.startsWith("#")) return undefined;
  const feedbackAt = text.includes(PLAN_FEEDBACK) ? text.lastIndexOf(PLAN_FEEDBACK) : text.length;
  const plan = text.slice(0, Math.min(source?.index ?? text.length, feedbackAt)).trim();
  const goal = (heading ?? plan.split("\n", 1).join("")).slice(0, MAX_TITLE).trim();
  return [
    { role: "assistant", text: plan, goal, continues: source?.[1], aside: true },
    ...saidAside(text.slice(feedbackAt + PLAN_FEEDBACK.length)),
  ];
}

/** What the user typed outside the prompt box. A question is the agent's turn, so its words never become a rule. */
export function saidAside(answer: unknown, question?: unknown): LogMessage[] {
  const text = [answer]
    .flat()
    .filter((part) => textOf(part))
    .join(", ")
    .trim();
  if (text === "") return [];
  const asked = textOf(question);
  const said = { role: "user", text, aside: true } as const;
  return asked ? [{ role: "assistant", text: asked, aside: true }, said] : [said];
}

/** Gives the messages of one line of a log its id and time. */
export function fromLine(messages: LogMessage[], id: unknown, at: unknown): LogMessage[] {
  const line = textOf(id);
  return messages.map((message, n) => ({ ...message, id: line && (n === 0 ? line : `${line}#${n}`), at: textOf(at) }));
}
