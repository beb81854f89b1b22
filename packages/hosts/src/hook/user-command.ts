// The plugins' commands. The hook carries them out, so they act with the user's authority and cost no model call.
import { messageOf } from "@cc/base";
import type { Change, Session } from "@cc/core";
import { typedText, USER_COMMAND } from "../hosts/message-text.js";
import type { Progress } from "./progress.js";
import { noteUndo } from "./tell.js";
import { sessionOf, type Visit } from "./visit.js";
import { describeRule } from "./wording.js";

interface UserCommand {
  about: string;
  hint?: string;
  /** Returns what to show, or the changes that it made. */
  run(session: Session, words: string, progress: Progress): Promise<string | Change[]>;
}

const RULES_SHOWN = 50;

export const COMMANDS: Record<string, UserCommand> = {
  rules: {
    about: "Show the rules in force",
    async run(session) {
      const rules = await session.rules();
      const more = rules.length > RULES_SHOWN ? [`and ${rules.length - RULES_SHOWN} older ones: ccx rule list`] : [];
      const lines = rules.slice(-RULES_SHOWN).map((rule) => `${describeRule(rule)} (${rule.scope})`);
      return rules.length === 0 ? "No rule is in force." : ["Rules in force:", ...lines, ...more].join("\n");
    },
  },
  keep: {
    about: "Keep a rule for later conversations",
    hint: "[words or id; by default the newest rule]",
    async run(session, words) {
      const rules = await session.rules();
      const rule = rules.findLast(({ id, scope }) => (words ? id === words.toLowerCase() : scope === "session"));
      if (rule) return (await session.remember({ action: "keep", id: rule.id })).changes;
      // A single word is more likely a mistyped id than a rule.
      if (/^\w*$/.test(words)) return "There is no such rule to keep. Give its words, or an id from /cc:rules.";
      return (await session.remember({ action: "add", text: words, scope: "personal" })).changes;
    },
  },
  undo: {
    about: "Undo the last change to the rules, or withdraw or restore one",
    hint: "[id]",
    async run(session, words, { undo = [] }) {
      const named = (await session.rules({ all: true })).find(({ id }) => id === words.toLowerCase());
      if (words && !named) return "No rule has that id. /cc:rules shows them.";
      const steps = named
        ? [{ action: named.status === "active" ? "withdraw" : "restore", id: named.id } as const]
        : undo;
      const changes: Change[] = [];
      for (const step of steps) {
        const isActive = (await session.rules()).some(({ id }) => id === step.id);
        if (isActive === (step.action === "withdraw")) changes.push(...(await session.remember(step)).changes);
      }
      return changes.length > 0 ? changes : "There is nothing to undo in this conversation.";
    },
  },
};

/** Answers the prompt in the model's place, if it is one of CC's commands. */
export async function runUserCommand(visit: Visit): Promise<void> {
  const { call, event, progress, reply } = visit;
  const [, name = "", words = ""] = (event.refuses && USER_COMMAND.exec(typedText(call.text ?? ""))) || [];
  const command = call.subagent ? undefined : COMMANDS[name];
  if (!command) return;
  const outcome = await sessionOf(visit)
    .then((session) => command.run(session, words.trim(), progress))
    .catch(messageOf);
  if (typeof outcome === "string") {
    reply.answer = outcome;
    return;
  }
  noteUndo(progress, outcome);
  progress.briefDue = true;
  const last = new Map(outcome.map((change) => [change.id, change]));
  const lines = [...last.values()].map(
    (change) => `CC: rule ${describeRule(change)} ${OUTCOMES[change.action] ?? `is ${change.action}`}.`,
  );
  reply.answer = lines.join("\n") || "CC: nothing changed.";
}

const OUTCOMES: Partial<Record<Change["action"], string>> = {
  added: "is kept for later conversations",
  kept: "is kept for later conversations",
  repeated: "was already in force",
};
