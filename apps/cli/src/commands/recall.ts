import { basename } from "node:path";
import type { RecallHit } from "@cc/core";
import { excerptHits, RECALL } from "@cc/core/internal";
import { defineCommand } from "../frame/command.js";
import { flagOf, toggle } from "../frame/flags.js";
import { sessionFlag, sessionToRead } from "../input/choose-session.js";
import { type Row, styled } from "../terminal/table.js";

/** The characters shown of one hit, which may be a whole log. JSON has all of it. */
const EXCERPT_LENGTH = 400;

export const command = defineCommand({
  about: "Search a session's messages and the project's notes. Words that no longer hold are marked.",
  args: ["QUERY..."],
  flags: {
    session: sessionFlag,
    all: toggle("Also search your other sessions."),
    everywhere: toggle("Also search all your other projects."),
    limit: flagOf(RECALL.limit, "The most results. Default: 10."),
  },
  examples: ['ccx recall "which port does staging use?"', "ccx recall --all --limit 3 budget"],
  async run(call, [query], { session: id, all, everywhere, limit }) {
    const session = await sessionToRead(call, id);
    const hits = await session.recall(query, { limit, sessions: all ? "all" : "current", everywhere });
    if (hits.fallback) call.say(hits.fallback);
    const wider = all ? " --everywhere searches your other projects." : " --all searches your other sessions.";
    return call.orAdvise(hits, `Nothing found.${everywhere ? "" : wider}`);
  },
  show: (hits, screen, { all, everywhere }, [query]) =>
    screen.table(excerptHits(hits, query, EXCERPT_LENGTH).flatMap((hit) => rowsOf(hit, all || everywhere))),
});

function rowsOf({ kind, id, project, session, turn, role, text, retired = [] }: RecallHit, all: boolean): Row[] {
  const place = kind === "turn" ? `turn ${turn}` : `${kind.replace("_", " ")} ${id}`;
  return [
    [
      project ? basename(project) : "",
      all ? (session ?? "") : "",
      styled("cyan", place),
      styled("dim", role ?? ""),
      text,
    ],
    ...retired.map((words) => ["", "", "", "", styled("yellow", `${words.status}: "${words.text}"`)]),
  ];
}
