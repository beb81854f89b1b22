import type { Session } from "@cc/core";
import { BRIEF } from "@cc/core/internal";
import { defineCommand } from "../frame/command.js";
import { flagOf, text, toggle } from "../frame/flags.js";
import type { Invocation } from "../frame/invocation.js";
import { DEFAULT_SESSION, sessionFlag, sessionToRead } from "../input/choose-session.js";
import { readTranscript } from "../input/read-transcript.js";

export const command = defineCommand({
  about: "Print what an agent is told: the goal, the rules in force, the plan, and what else fits.",
  flags: {
    session: sessionFlag,
    query: text("Q", "What the agent is about to work on. It ranks the remarks and notes."),
    budget: flagOf({ ...BRIEF.budget, min: 1 }, "The most tokens to use. Default: 1200, or budget in cc.yaml."),
    "rules-only": toggle("Only the goal and the rules."),
    file: text("TRANSCRIPT", "Brief a transcript and store nothing; - for stdin."),
  },
  examples: ['ccx brief --query "payment webhooks" --budget 600', "ccx brief --file chat.jsonl"],
  async run(call, _, { session: id, file, query, budget, "rules-only": rulesOnly }) {
    const session = await (file === undefined ? sessionToRead(call, id) : sessionInMemory(call, id, file));
    const brief = await session.brief({ query, budget, rulesOnly });
    call.orAdvise(brief.text, whyEmpty(budget, file));
    return brief;
  },
  show: ({ text }) => text,
});

async function sessionInMemory(call: Invocation, id: string | undefined, file: string): Promise<Session> {
  await call.openInMemory();
  const session = await call.session(id ?? DEFAULT_SESSION);
  await readTranscript(call, session, file);
  return session;
}

function whyEmpty(budget: number | undefined, file: string | undefined): string {
  if (budget !== undefined) return `The brief is empty: nothing is kept, or nothing fits in --budget ${budget}.`;
  if (file !== undefined) return "The brief is empty: the transcript holds nothing to keep.";
  return 'The brief is empty. "ccx observe TEXT" records a message; "ccx init" has your agent record them all.';
}
