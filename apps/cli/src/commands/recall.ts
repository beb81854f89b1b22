import type { RecallHit } from "@cc/core";
import { defineCommand } from "../frame/command.js";
import { integer, toggle } from "../frame/flags.js";
import { sessionFlag, sessionToRead } from "../input/choose-session.js";
import { type Row, styled } from "../terminal/table.js";
import { excerpt } from "../views/excerpt.js";

export const command = defineCommand({
  about: "Search a session's messages and the project's notes. Words that no longer hold are marked.",
  args: ["QUERY..."],
  flags: {
    session: sessionFlag,
    all: toggle("Also search your other sessions."),
    limit: integer("The most results. Default: 10.", 1),
  },
  examples: ['ccx recall "which port does staging use?"', "ccx recall --all --limit 3 budget"],
  async run(call, [query], { session: id, all, limit }) {
    const session = await sessionToRead(call, id);
    const hits = await session.recall(query, { limit, sessions: all ? "all" : "current" });
    return call.orAdvise(hits, `Nothing found.${all ? "" : " --all searches your other sessions."}`);
  },
  show: (hits, screen, { all }, [query]) => screen.table(hits.flatMap((hit) => rowsOf(hit, query, all))),
});

function rowsOf({ kind, id, session, turn, role, text, retired = [] }: RecallHit, query: string, all: boolean): Row[] {
  const place = kind === "turn" ? `turn ${turn}` : `${kind.replace("_", " ")} ${id}`;
  return [
    [all ? (session ?? "") : "", styled("cyan", place), styled("dim", role ?? ""), excerpt(text, query)],
    ...retired.map((words) => ["", "", "", styled("yellow", `${words.status}: "${words.text}"`)]),
  ];
}
