import type { Change } from "../types.js";

const CHANGES_NAMED = 3;

/** On one line, so that stored text cannot forge another. */
export function quote(text: string, most: number): string {
  const characters = [...text.slice(0, most * 4).replace(/[\s\p{Cc}]+/gu, " ")];
  return JSON.stringify(characters.length > most ? `${characters.slice(0, most).join("")}…` : characters.join(""));
}

/** What happened to a rule, with `%` for the rule, and the command that undoes it. Nothing if the user need not hear. */
function newsOf({ kind, action, scope }: Omit<Change, "text">): [what: string, undo: string] | undefined {
  if (kind !== "rule") return undefined;
  if (action === "replaced") return ["replaced %", "restore"];
  if (action === "withdrawn") return ["withdrew %", "restore"];
  if (action === "unpinned") return ["unpinned %", "restore"];
  if (scope === "session") return undefined;
  if (action === "fulfilled") return ["ended %", "restore"];
  return /added|kept|restored/.test(action) ? ["kept % for later conversations", "withdraw"] : undefined;
}

export const isNews = (change: Change) => newsOf(change) !== undefined;

/** One line for the user on what outlasts or leaves the conversation, and how to undo it. */
export function describeChanges(changes: Change[], { quoted }: { quoted: boolean }): string | undefined {
  const gone = changes.filter(({ action, kind }) => action === "withdrawn" && kind !== "suggestion");
  // What was taken back at once comes back at once.
  const together = gone.length > 1 || gone[0]?.kind === "goal";
  const parts = changes.flatMap((change) => {
    const { action, id, text } = change;
    const [what, undo] = (together && action === "withdrawn" ? undefined : newsOf(change)) ?? [];
    return what
      ? `${what.replace("%", () => `rule ${quoted ? quote(text, 80) : id}`)} (undo: ccx rule ${undo} ${id})`
      : [];
  });
  if (together) {
    const rules = gone.filter(({ kind }) => kind === "rule").length;
    const what = [rules > 0 && `${rules} rule${rules === 1 ? "" : "s"}`, rules < gone.length && "the goal"].filter(
      Boolean,
    );
    parts.unshift(`withdrew ${what.join(" and ")} (undo: ccx rule restore ${gone.map(({ id }) => id).join(" ")})`);
  }
  if (parts.length === 0) return undefined;
  const more = parts.length > CHANGES_NAMED ? [`${parts.length - CHANGES_NAMED} more (ccx rule list --all)`] : [];
  return `CC ${[...new Set(parts.slice(0, CHANGES_NAMED)), ...more].join("; ")}`;
}
