import { isObject, textOf } from "../json.js";

/** Blocks that a host puts into a message of the user's. */
const INSERTED_BLOCK =
  /<(hook_context|session_context|system[-_]reminder|ide_opened_file|ide_selection|environment_context)>/g;

/** Openings of a message that a host wrote under the user's name. */
const MACHINE_OPENING =
  /^(?:<(?:command-|local-command-|bash-(?:input|std)|task-notification|subagent_notification|turn_aborted|user_shell_command)|\[Request interrupted)/;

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
