// Rules that wait for their moment: those for some files, and those that ask for a command after edits.
import { join } from "node:path";
import { fingerprint } from "@cc/base";
import { overwriteFile, readText } from "@cc/base/files";
import type { Rule } from "@cc/core";
import { applyingTo, filesTouched, runsCommand } from "@cc/core/internal";
import { PROLONG_OPENING } from "../hosts/message-text.js";
import { objectOf, parseJson } from "../json.js";
import { sizeOf } from "./fit-brief.js";
import { conversationsFolder, isReminderDue } from "./progress.js";
import { toolAction } from "./tool-action.js";
import { readSession, type Visit } from "./visit.js";
import { describeFileRule, describeOwed } from "./wording.js";

/** Leaves room for a brief in the same reply. What does not fit goes with the next tool call. */
const MAX_BYTES = 4000;

/** Rules by `keyOf`, so that the file holds none of the user's words. */
interface Notes {
  /** Rules for files that the agent has got, and those that it is still to get. */
  shown?: string[];
  waiting?: string[];
  /** Commands that have not run since an edit. */
  owed?: string[];
  /** The agent has heard of those since the user's last prompt. */
  told?: boolean;
}

const keyOf = ({ id, text }: Rule, command = "") => fingerprint(`${id} ${text} ${command}`);
const joined = (...lines: (string | undefined)[]) => lines.filter(Boolean).join("\n") || undefined;

/** Tool calls run side by side, so the file is read just before it is written, and written only if it changes. */
function withNotes<T>({ settings, sessionId }: Visit, subagent: string | undefined, work: (notes: Notes) => T): T {
  const file = join(conversationsFolder(settings.state), `${fingerprint(`${sessionId} ${subagent}`)}.rules`);
  const notes: Notes = objectOf(parseJson(readText(file) ?? ""));
  const before = JSON.stringify(notes);
  const result = work(notes);
  if (JSON.stringify(notes) !== before) overwriteFile(file, JSON.stringify(notes));
  return result;
}

export async function applyConditions(visit: Visit): Promise<void> {
  const { call, event, host, progress, reply, settings } = visit;
  // What makes the brief due has also taken the rules for files out of the agent's sight.
  const fresh = call.subagent
    ? event.kind === "start"
    : event.injects && (progress.briefDue || isReminderDue(progress, host, call));
  // Gemini's subagents cannot be told from their parent, and may have got its rules.
  if (fresh || call.tool?.name === "invoke_agent") withNotes(visit, call.subagent, (notes) => delete notes.shown);
  if (!call.subagent && event.kind === "prompt" && !call.text?.includes(PROLONG_OPENING))
    withNotes(visit, undefined, (notes) => delete notes.told);
  if (event.kind === "answer" && event.prolongs && !call.subagent) return prolong(visit);

  const { root } = settings.options;
  const isBefore = event.kind === "beforeTool";
  if ((!isBefore && event.kind !== "afterTool") || reply.verdict?.decision === "deny") return;
  const action = call.reads ? { paths: [call.reads], cwd: call.cwd } : toolAction(call, root);
  if (!action || !(event.injects || (isBefore && !call.reads))) return;
  const rules = (await readSession(visit, (session) => session.rules())).filter((it) => it.for || it.requireCommands);
  if (rules.length === 0) return;

  const { written, read } = await filesTouched(action, root);
  if (isBefore && !call.reads) await noteOwed(visit, rules, written, action);
  if (!event.injects) return;
  const due = await applyingTo(
    rules.filter((it) => it.for),
    [...written, ...read],
    root,
  );
  reply.context = joined(reply.context, fileRules(visit, rules, due));
  // A host that cannot keep its agent from finishing says it at the first edit.
  if (!call.subagent && !Object.values(host.events).some(({ prolongs }) => prolongs))
    reply.context = joined(reply.context, takeOwed(visit, rules));
}

function fileRules(visit: Visit, rules: Rule[], due: Rule[]): string | undefined {
  return withNotes(visit, visit.call.subagent, (notes) => {
    const wanted = new Set([...(notes.waiting ?? []), ...due.map((rule) => keyOf(rule))]);
    for (const key of notes.shown ?? []) wanted.delete(key);
    const unseen = rules.filter((rule) => wanted.has(keyOf(rule)));
    if (unseen.length === 0) return undefined;
    const lines = unseen.map(describeFileRule);
    let bytes = 0;
    const fitting = lines.filter((line, at) => {
      bytes += sizeOf(line);
      return bytes <= MAX_BYTES || at === 0;
    });
    const keys = unseen.map((rule) => keyOf(rule));
    notes.shown = [...(notes.shown ?? []), ...keys.slice(0, fitting.length)];
    notes.waiting = keys.slice(fitting.length);
    return joined("CC: rules in force for the files in use:", ...fitting);
  });
}

/** A subagent's edits and commands count as its parent's. */
async function noteOwed(
  visit: Visit,
  rules: Rule[],
  written: string[],
  action: { command?: string; shell?: "bash" | "powershell" },
) {
  const asking = rules.filter(({ requireCommands }) => requireCommands);
  const touched = written.length > 0 ? await applyingTo(asking, written, visit.settings.options.root) : [];
  const owed = new Map<string, boolean>();
  for (const rule of asking) {
    for (const command of rule.requireCommands ?? []) {
      if (action.command && (await runsCommand(command, action.command, action.shell)))
        owed.set(keyOf(rule, command), false);
      else if (touched.includes(rule)) owed.set(keyOf(rule, command), true);
    }
  }
  if (owed.size === 0) return;
  withNotes(visit, undefined, (notes) => {
    notes.owed = [...new Set([...(notes.owed ?? []), ...owed.keys()])].filter((key) => owed.get(key) !== false);
  });
}

/** At most once for each prompt, whatever the agent does next. */
function takeOwed(visit: Visit, rules: Rule[]): string | undefined {
  return withNotes(visit, undefined, (notes) => {
    const { owed = [], told } = notes;
    const lines = rules.flatMap((rule) => {
      const commands = rule.requireCommands?.filter((command) => owed.includes(keyOf(rule, command))) ?? [];
      return commands.length > 0 ? describeOwed(rule, commands) : [];
    });
    if (owed.length > 0) notes.owed = [];
    if (told || lines.length === 0) return undefined;
    notes.told = true;
    return `${PROLONG_OPENING} ${lines.slice(0, 5).join("\n")}`;
  });
}

async function prolong(visit: Visit): Promise<void> {
  if (!withNotes(visit, undefined, ({ owed }) => owed?.length)) return;
  const line = takeOwed(visit, await readSession(visit, (session) => session.rules()));
  if (!visit.call.prolonged) visit.reply.prolong = joined(visit.reply.prolong, line);
}
