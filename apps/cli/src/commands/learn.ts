import type { Suggestion } from "@cc/core";
import { sizeOfBacklog } from "@cc/core/review";
import { type Learned, learn, logInFile, logsToLearn, type PastLog, pastLogs } from "@cc/hosts/transcripts";
import { readUntil } from "@cc/project-context";
import { defineCommand } from "../frame/command.js";
import { text, toggle } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { usageError } from "../frame/usage-error.js";
import { confirm, isTerminal } from "../input/confirm.js";
import { count } from "../terminal/phrases.js";
import { showProgress } from "../terminal/progress.js";
import type { Screen } from "../terminal/screen.js";
import { showSuggestions } from "../views/rules.js";

const WARNINGS_SHOWN = 5;

export interface Lesson extends Learned {
  /** All the logs found, new or not. */
  logs: number;
  /** Prompts that a reviewer read, and why it stopped. */
  reviewed: number;
  fallback?: string;
  /** A file that was named could not be read. */
  failed?: boolean;
  /** The best ten. */
  suggestions: Suggestion[];
}

/** Has the reviewer read what waits of these conversations, oldest first, until it fails. */
async function review(call: Invocation, logs: PastLog[]): Promise<Pick<Lesson, "reviewed" | "fallback">> {
  const { review: mode, variables } = call.settings;
  if (mode !== "host" && mode !== "api") return { reviewed: 0 };
  const sessions = await Promise.all(logs.map(({ session }) => call.session(session)));
  const total = { prompts: 0, requests: 0, tokens: 0 };
  for (const session of sessions) {
    const size = await sizeOfBacklog(session);
    for (const name of ["prompts", "requests", "tokens"] as const) total[name] += size[name];
  }
  if (total.prompts === 0) return { reviewed: 0 };
  const to = mode === "api" ? `the model at ${new URL(variables.CLASSIFIER_API_URL ?? "").host}` : "your host's model";
  const tokens = count(Number(total.tokens.toPrecision(2)), "token");
  call.say(
    `A review sends ${count(total.prompts, "prompt")} to ${to}: about ${tokens} in ${count(total.requests, "request")}.`,
  );
  if (isTerminal(call.shell) && !call.json && !(await confirm(call.shell, "Send them?"))) return { reviewed: 0 };

  const progress = showProgress(call.shell.stderr, total.prompts, { doing: "Reviewing", unit: "prompts" });
  let reviewed = 0;
  try {
    for (const session of sessions) {
      const { fallback, ...done } = await session.review();
      reviewed += done.reviewed;
      if (fallback) return { reviewed, fallback };
      progress.update(reviewed);
    }
    return { reviewed };
  } finally {
    progress.clear();
  }
}

export async function learnFrom(
  call: Invocation,
  logs: PastLog[],
  options: { since?: Date; again?: boolean; offline?: boolean } = {},
): Promise<Lesson> {
  const cc = await call.open();
  const { unread, all } = await logsToLearn(cc, call.settings, logs, options);
  const progress = showProgress(call.shell.stderr, unread.length, { unit: "conversations" });
  const learned = await learn(cc, call.user, unread, progress.update).finally(progress.clear);
  const { warnings } = learned;
  for (const warning of call.json ? [] : warnings.slice(0, WARNINGS_SHOWN)) call.say(warning);
  if (warnings.length > WARNINGS_SHOWN && !call.json)
    call.say(`And ${count(warnings.length - WARNINGS_SHOWN, "more warning")}.`);
  const reviewed = options.offline ? { reviewed: 0 } : await review(call, all);
  const { suggestions } = await call.operation<{ suggestions: Suggestion[] }>("list_suggestions", { limit: 10 });
  return { logs: logs.length, ...learned, ...reviewed, suggestions };
}

export function showLesson(lesson: Lesson, screen: Screen): string[] {
  const { logs, conversations, messages, reviewed, fallback, suggestions } = lesson;
  if (logs === 0)
    return screen.wrap('Found no log of a conversation in this project. "ccx learn FILE" reads one from elsewhere.');
  const read =
    conversations > 0
      ? `Read ${count(messages, "message")} of ${count(conversations, "conversation")}.`
      : `Nothing new in ${count(logs, "log")}.`;
  return [
    reviewed > 0 ? `${read} Reviewed ${count(reviewed, "prompt")}.` : read,
    ...(fallback ? screen.wrap(`The reviewer failed, and "ccx learn" goes on from there: ${fallback}`) : []),
    ...(suggestions.length > 0
      ? [
          "",
          ...showSuggestions(suggestions, screen),
          "",
          ...screen.wrap(
            'None of these is in force. New conversations get them as history, and "ccx rule suggestions" lets you keep them.',
          ),
        ]
      : []),
  ];
}

function readSince(typed: string): Date {
  const [day, span] = [readUntil(typed), readUntil(typed, new Date(0))];
  if (!span) throw usageError(`--since takes a date such as 2026-03-01, or a span such as 30d, not "${typed}".`);
  return day ? new Date(day.includes("T") ? day : `${day}T00:00`) : new Date(Date.now() - Date.parse(span));
}

export const command = defineCommand({
  about:
    "Read this project's past conversations from your hosts' logs, and show what you keep telling your agents.\n" +
    "It puts nothing in force, and reads only what is new. In review mode host or api, that model reads them too.",
  args: ["[FILE...]"],
  flags: {
    since: text("DATE", "Only conversations that went on after this: 2026-03-01, or 30d."),
    offline: toggle("Send nothing to the reviewer."),
    again: toggle("Also read those that you have had CC forget. A FILE always is."),
  },
  examples: ["ccx learn", "ccx learn --since 90d --offline", "ccx learn old-chat.jsonl"],
  async run(call, [files], { since, ...rest }): Promise<Lesson> {
    const flags = { ...rest, since: since === undefined ? undefined : readSince(since) };
    if (!files) return learnFrom(call, await pastLogs(call.settings.options.root, call.world), flags);
    const logs = files.map((file) => logInFile(call.path(file)));
    logs.sort((a, b) => a.modifiedAt.getTime() - b.modifiedAt.getTime());
    const lesson = await learnFrom(call, logs, { ...flags, again: true });
    return { ...lesson, failed: lesson.unreadable > 0 };
  },
  show: showLesson,
  failed: ({ fallback, failed }) => Boolean(fallback || failed),
});
