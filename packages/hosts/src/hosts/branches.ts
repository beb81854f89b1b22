import { type JsonObject, textOf } from "../json.js";
import type { LogEntry, LogMemo, LogMessage } from "./host.js";

/** Lines that the next prompt may hang on without having gone back. More only cost room; too few, a second reading. */
const LINES_REMEMBERED = 8;
/** Stand in for the last message above a line: there is none in the part that was read, or its line was not seen. */
const [START, UNSEEN] = ["<start>", "<unseen>"];

/**
 * Reads a log whose lines form a tree by `parentUuid`. When the user goes back, the old branch stays in the file,
 * and the next prompt hangs on a line from before the last one.
 */
export function followBranches(readLine: (line: JsonObject) => LogMessage[], memo: LogMemo) {
  const isPart = memo.latestLines !== undefined;
  const messageAbove = new Map((memo.latestLines ?? []).map((line) => [line, START]));
  const branch = [START];
  let [lastPrompt, isTree, lastAside] = [0, isPart, ""];

  function rewindsAt(parent: unknown): LogEntry[] {
    if (!isTree || parent === undefined) return [];
    const above = parent === null && !isPart ? START : (messageAbove.get(String(parent)) ?? UNSEEN);
    if (above === UNSEEN) return isPart ? [{ rewindTo: "" }] : [];
    const place = branch.lastIndexOf(above);
    return place < 0 || place >= lastPrompt ? [] : [{ rewindTo: branch.splice(place + 1)[0] ?? "" }];
  }

  return (line: JsonObject): LogEntry[] => {
    const [id, parent] = [textOf(line.uuid), textOf(line.parentUuid)];
    if (id && messageAbove.has(id)) return [];
    const read = readLine(line).filter(({ text }) => text !== "");
    // One refusal of several calls is logged once for each.
    const messages = read.length === 1 && read[0]?.aside && read[0].text === lastAside ? [] : read;
    if (read.length > 0 || line.type === "assistant") lastAside = read[0]?.aside ? read[0].text : "";
    if (!id || line.isSidechain) return messages;

    isTree ||= messageAbove.has(parent ?? "");
    const isPrompt = messages.some(({ role, aside }) => role === "user" && !aside);
    const rewinds = isPrompt ? rewindsAt(line.parentUuid) : [];
    if (isPrompt) lastPrompt = branch.length;
    branch.push(...messages.map((message) => message.id ?? id));
    const inherited = messages.length === 0 && parent ? (messageAbove.get(parent) ?? UNSEEN) : undefined;
    const above = inherited ?? branch.at(-1) ?? START;
    messageAbove.set(id, above);
    const isOnBranch = branch.includes(above, lastPrompt);
    if (isOnBranch) memo.latestLines = [...(isPrompt ? [] : (memo.latestLines ?? [])), id].slice(-LINES_REMEMBERED);
    return [...rewinds, ...messages];
  };
}
