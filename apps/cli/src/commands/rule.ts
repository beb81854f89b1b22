import type { Change, RememberRequest, RuleEvent } from "@cc/core";
import { REMEMBER, RULES, SUGGESTIONS, takeUpgradeNotice } from "@cc/core/internal";
import { describeProblem } from "@cc/project-context";
import { defineCommand, type Group } from "../frame/command.js";
import { type FlagValues, flagOf, text, texts, toggle } from "../frame/flags.js";
import { usageError } from "../frame/usage-error.js";
import { chooseSession, sessionFlag, sessionToRead } from "../input/choose-session.js";
import { isTerminal } from "../input/confirm.js";
import { textOrStdin } from "../input/read-input.js";
import type { Screen } from "../terminal/screen.js";
import { showChanges } from "../views/changes.js";
import { showHistory, showRules, showSuggestions } from "../views/rules.js";
import { exportRules, importRules } from "./rule-files.js";

type Changed = { changes: Change[] };

const holderFlags = { session: text("ID", "The session. Default: the one that holds the rule.") };

const termFlags = {
  for: texts("GLOB", "Give it to an agent when it first reads or edits one of these files."),
  until: text("DATE", "The last day on which it holds, a time, or a span such as 7d."),
  "require-command": texts("TEXT", "Tell an agent that edited files to run this before it finishes."),
  "deny-path": texts("GLOB", "Have the pre-tool hook deny writing these files."),
  "deny-command": texts("TEXT", "Have it deny a command with these words; * is any text."),
};

/** A blank glob or command lifts those that a rule has. */
function termsOf(flags: FlagValues<typeof termFlags>) {
  const { "deny-path": paths, "deny-command": commands, until } = flags;
  const list = (words: string[]) => (words.length > 0 ? words.filter((word) => word.trim()) : undefined);
  if (until?.trim() === "") throw usageError("--until needs a day such as 2027-01-31, a span such as 7d, or never.");
  return {
    guard: paths.length + commands.length > 0 ? { paths, commands } : undefined,
    for: list(flags.for),
    until,
    require_commands: list(flags["require-command"]),
  };
}

const show = ({ changes }: Changed, screen: Screen) =>
  changes.length > 0 ? showChanges(changes, screen) : "Nothing changed.";

const list = defineCommand({
  about: "List the rules in force, or those that hold each of some words.",
  args: ["[WORDS...]"],
  flags: {
    session: sessionFlag,
    scope: flagOf(RULES.scope, "Only those of this scope.", "SCOPE"),
    all: toggle("Also list those replaced, withdrawn or fulfilled."),
  },
  examples: ["ccx rule list --all", "ccx rule list --scope global commit"],
  async run(call, [query], { session: id, scope, all }) {
    const session = await sessionToRead(call, id);
    const rules = await session.rules({ all, scope, query });
    const notice = call.fault ? undefined : await takeUpgradeNotice(await call.open(), call.user);
    if (notice) call.say(notice);
    for (const problem of (await (await call.open()).project.readConfig()).problems) call.say(describeProblem(problem));
    const [goal] = rules.some((rule) => rule.scope === "session") ? (await session.tiers()).core : [];
    const conversation = { id: session.id, goal: goal?.text ?? null };
    return call.orAdvise(
      rules.map((rule) => (rule.scope === "session" ? { ...rule, conversation } : rule)),
      query || scope ? "No rule fits." : 'No rules are in force. "ccx rule add TEXT" adds one.',
    );
  },
  show: showRules,
});

const suggestions = defineCommand({
  about:
    "Go through what you have said that may last. New conversations get the best of it as history.\n" +
    "On a terminal, one key keeps, shares, rewords or dismisses each.",
  flags: { limit: flagOf(SUGGESTIONS.limit, "How many. Default: 50.", "N"), list: toggle("Only list them.") },
  examples: ["ccx rule suggestions", "ccx rule suggestions --list --limit 10"],
  async run(call, _, { limit, list }) {
    const found = await (await chooseSession(call, undefined)).suggestions({ limit });
    if (found.length === 0 || list || call.json || !isTerminal(call.shell) || !call.shell.stdout.isTTY)
      return call.orAdvise(found, 'There are no suggestions. "ccx learn" finds some in your past conversations.');
    return { changes: await (await import("../input/walk-suggestions.js")).walkSuggestions(call, found) };
  },
  show(found, screen) {
    if ("changes" in found) return show(found, screen);
    const advice = screen.paint("dim", "Settle them with: ccx rule keep|share|dismiss ID...");
    return found.length > 0 ? [...showSuggestions(found, screen), "", advice] : [];
  },
});

const add = defineCommand({
  about: "Add a rule that holds in all your sessions in this project.",
  args: ["TEXT..."],
  flags: {
    scope: flagOf(REMEMBER.scope, "Where it holds. Default: personal.", "SCOPE"),
    session: sessionFlag,
    ...termFlags,
  },
  examples: [
    'ccx rule add "Use pnpm, never npm"',
    'ccx rule add "Write commit messages in English" --scope global',
    'ccx rule add "Leave the legacy code alone" --deny-path "legacy/**"',
    'ccx rule add "No force pushes" --deny-command "git push --force" --scope project',
    'ccx rule add "Every query takes a tenant id" --for "src/db/**"',
    'ccx rule add "Test before you say it is done" --require-command "npm test"',
    'ccx rule add "No deploys during the freeze" --until 7d',
  ],
  async run(call, [text], flags) {
    const session = await chooseSession(call, flags.session);
    const { require_commands: requireCommands, ...terms } = termsOf(flags);
    const added = await session.remember({
      action: "add",
      text: await textOrStdin(call, text),
      scope: flags.scope ?? "personal",
      ...terms,
      requireCommands,
    });
    if (terms.until && !(await session.rules()).some(({ id }) => id === added.changes[0]?.id))
      call.say(`${terms.until} has passed, so the rule is already fulfilled.`);
    return added;
  },
  show,
});

const replace = defineCommand({
  about: "Put new words in a rule's place. Its guards and conditions stay, unless given anew.",
  args: ["ID", "TEXT..."],
  flags: { ...holderFlags, ...termFlags },
  examples: ['ccx rule replace r7k2 "The budget is 30k"'],
  run: async (call, [id, text], flags) =>
    call.operation<Changed>("change_rule", {
      action: "replace",
      id,
      text: await textOrStdin(call, text),
      ...termsOf(flags),
      session_id: flags.session,
    }),
  show,
});

const splitIds = (ids: string) => ids.trim().split(/[\s,]+/);

const change = (action: RememberRequest["action"], about: string) =>
  defineCommand({
    about,
    args: ["ID..."],
    flags: holderFlags,
    examples: [`ccx rule ${action} r7k2`, `ccx rule ${action} r7 r9m`],
    run: (call, [ids], { session }) =>
      call.operation<Changed>("change_rule", { action, ids: splitIds(ids), session_id: session }),
    show,
  });

const keep = defineCommand({
  about: "Make a suggestion or a session's rule personal, so that it holds in all your sessions.",
  args: ["ID..."],
  flags: { ...holderFlags, global: toggle("Make it hold in all your projects.") },
  examples: ["ccx rule keep r7 r9m", "ccx rule keep r7k2 --global"],
  run: (call, [ids], { session, global }) =>
    call.operation<Changed>("change_rule", {
      action: "keep",
      ids: splitIds(ids),
      scope: global ? "global" : undefined,
      session_id: session,
    }),
  show,
});

const why = defineCommand({
  about: "Show a rule's history, back to the words that set it.",
  args: ["ID"],
  flags: holderFlags,
  examples: ["ccx rule why r7k2"],
  async run(call, [id], { session }) {
    return (await call.operation<{ events: RuleEvent[] }>("explain_rule", { id, session_id: session })).events;
  },
  show: showHistory,
});

export const command: Group = {
  about:
    "A rule is your own words. It lasts for a session, for you in this project or in all, or for everyone through git.",
  commands: {
    list,
    suggestions,
    add,
    replace,
    withdraw: change("withdraw", "Take a rule out of force."),
    restore: change("restore", "Put a retired rule back in force."),
    keep,
    share: change("share", "Make a rule the project's, as a file in context/rules/."),
    dismiss: change("dismiss", "Drop a suggestion for good, however often it is said again."),
    why,
    import: importRules,
    export: exportRules,
  },
};
