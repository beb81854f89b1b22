import { Writable } from "node:stream";
import { CcError, type Change, type Suggestion } from "@cc/core";
import { isCancel, log, selectKey, text } from "@clack/prompts";
import type { Invocation } from "../frame/invocation.js";
import { count } from "../terminal/phrases.js";
import { withoutControls } from "../terminal/sanitize.js";

const CHOICES = [
  { value: "k", label: "Keep it in this project", request: { action: "keep" } },
  { value: "e", label: "Keep it everywhere", request: { action: "keep", scope: "global" } },
  { value: "s", label: "Share it with the team, through git", request: { action: "share" } },
  { value: "r", label: "Reword it, and keep that", request: { action: "replace", scope: "personal" } },
  { value: "d", label: "Dismiss it for good", request: { action: "dismiss" } },
  { value: "n", label: "Next: decide later" },
  { value: "q", label: "Quit" },
];

function whereSaid({ times, said, file }: Suggestion): string {
  const last = said.at(-1)?.at.slice(0, 10);
  const sessions = new Set(said.map(({ session }) => session)).size;
  if (!last) return file ? `, from ${withoutControls(file.path)}` : "";
  return times > 1
    ? `, said ${times} times in ${count(sessions, "conversation")}, last on ${last}`
    : `, said on ${last}`;
}

/** Asks a person at a terminal about each suggestion. Each answer takes effect at once, so quitting loses none. */
export async function walkSuggestions(call: Invocation, suggestions: Suggestion[]): Promise<Change[]> {
  const { stdin: input, stderr } = call.shell;
  const write = (chunk: string, _: unknown, done: () => void) => {
    stderr.write(chunk);
    done();
  };
  const output = Object.assign(new Writable({ write, decodeStrings: false }), { isTTY: true, columns: stderr.columns });
  const changes: Change[] = [];
  for (const [at, suggestion] of suggestions.entries()) {
    const words = withoutControls(suggestion.text).replace(/\s+/g, " ");
    for (let isSettled = false; !isSettled; ) {
      const message = `"${words}" (${at + 1} of ${suggestions.length}${whereSaid(suggestion)})`;
      const key = await selectKey({ message, options: CHOICES, input, output });
      if (isCancel(key) || key === "q") return changes;
      const { request } = CHOICES.find(({ value }) => value === key) ?? {};
      if (!request) break;
      const reworded =
        key === "r" ? await text({ message: "The rule", initialValue: words, input, output }) : undefined;
      if (isCancel(reworded) || reworded?.trim() === "") continue;
      try {
        const fields = { ...request, id: suggestion.id, text: reworded };
        changes.push(...(await call.operation<{ changes: Change[] }>("change_rule", fields)).changes);
        isSettled = true;
      } catch (error) {
        if (!(error instanceof CcError)) throw error;
        log.error(withoutControls(error.message), { output });
      }
    }
  }
  return changes;
}
