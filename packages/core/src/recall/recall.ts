import type { Reach, SearchBesideOptions, SessionReader } from "@cc/context-store";
import { RECALL } from "../arguments.js";
import { admitText } from "../observe/check-message.js";
import type { SessionScope } from "../runtime.js";
import type { RecallHit, RecallOptions, RecallResult } from "../types.js";
import { checkArguments, checkObject } from "../validate.js";
import { type Findable, readEntries, readGlobal, readProject } from "./findables.js";
import { markRetired, standing } from "./retired.js";

interface Search extends Pick<SearchBesideOptions, "meaning"> {
  query: string;
  reach: Reach;
  limit: number;
}

const DEFAULT_LIMIT = 10;
/** Turns that may take the place of those whose words no longer hold. */
const SPARE = 4;
/** A note or an entry was written down on purpose, so it comes before a turn that matches as well. */
const WRITTEN_DOWN = 1.3;

function checkSearch(query: unknown, options: RecallOptions): Search {
  const given = { ...checkObject("The options", options), query };
  const { limit = DEFAULT_LIMIT, sessions = "current" } = checkArguments("The options", given, RECALL);
  return { query: admitText("query", query), reach: options.everywhere ? "all" : sessions, limit };
}

async function rank(stored: SessionReader, { query, limit, ...search }: Search, reading: Promise<Findable[]>) {
  const texts = reading.then((others) => others.map(({ text }) => text));
  const [found, others] = await Promise.all([
    stored.searchBeside(query, { ...search, limit: limit + SPARE, texts }),
    reading,
  ]);
  const addresses = found.turns.flatMap(({ turn }) => (turn.role === "user" ? turn.address : []));
  const entries = addresses.length > 0 ? await stored.entries({ from: "user", addresses, active: false }) : [];
  const turns = found.turns.map(({ turn: { address, session, turn, role, text }, score }): RecallHit => {
    const marks = markRetired(entries.filter(({ source }) => source?.address === address));
    return { kind: "turn", id: `${session}:${turn}`, session, turn, role, text, score, ...marks };
  });
  return [...others.map((other, at) => ({ ...other, score: WRITTEN_DOWN * (found.texts[at] ?? 0) })), ...turns]
    .flatMap((hit): RecallHit | [] => (hit.score > 0 ? { ...hit, score: hit.score * standing(hit) } : []))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}

/** Searches the turns, the entries that have no turn, and the project's notes and rules. */
export async function recall(scope: SessionScope, query: string, options: RecallOptions = {}): Promise<RecallResult> {
  const search = checkSearch(query, options);
  const here = await recallIn(scope, search);
  if (!options.everywhere) return here;
  const { searchEverywhere } = await import("./everywhere.js");
  const { hits, fallback } = await searchEverywhere(scope, search.query, here, (other) => recallIn(other, search));
  return Object.assign(hits.slice(0, search.limit), fallback ? { fallback } : {});
}

async function recallIn(scope: SessionScope, search: Search): Promise<RecallResult> {
  const { runtime, ref } = scope;
  const { store, vectors } = runtime;
  const project = (await Promise.all([readProject(runtime), readGlobal(scope)])).flat();
  const readOthers = async (stored: SessionReader) => [...project, ...(await readEntries(scope, stored, search.reach))];
  if (!vectors) return store.read(ref, (stored) => rank(stored, search, readOthers(stored)));

  // Two transactions, since neither may wait for a model.
  const others = await store.read(ref, readOthers);
  const { matchMeaning } = await import("../embeddings/match-meaning.js");
  const texts = others.map(({ text }) => text);
  const { meaning, fallback } = await matchMeaning(scope, vectors, { ...search, texts });
  const hits = await store.read(ref, (stored) => rank(stored, { ...search, meaning }, Promise.resolve(others)));
  return fallback ? Object.assign(hits, { fallback }) : hits;
}
