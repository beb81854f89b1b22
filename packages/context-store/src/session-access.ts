import { addressOf } from "./address.js";
import { clearSession, rewind } from "./erase.js";
import { search } from "./search/search.js";
import { addEntry, countEntries, deleteEntries, readEntries } from "./tables/entries.js";
import { addEvent, readEvents } from "./tables/events.js";
import { readScratch, setScratch } from "./tables/scratch.js";
import { countCorpusTerms, readCorpus, readPostings } from "./tables/search-index.js";
import { moveSession, type Place, previousSession, readInfo, updateSession } from "./tables/sessions.js";
import { addTurn, markReviewed, readFingerprints, readTurns } from "./tables/turns.js";
import { readVectors, setVector } from "./tables/vectors.js";
import type { SessionReader, SessionWriter } from "./types.js";

const TURN = { messageId: null, speaker: null, intents: [], fingerprint: 0, pending: false };
const EVENT = { origin: "user", cause: null, quote: null, by: null, judge: null } as const;
const TIERS = { goal: "core", rule: "evolving", remark: "turn", done: "turn", dead_end: "turn" } as const;

export function readerOf(place: Place): SessionReader {
  return {
    info: () => readInfo(place),
    previous: () => previousSession(place),
    address: (turn) => addressOf(place.session, turn),
    turns: (query) => readTurns(place, query),
    fingerprints: (limit) => readFingerprints(place, limit),
    scratch: () => readScratch(place),
    entries: (query) => readEntries(place, query),
    countEntries: (query) => countEntries(place, query),
    events: (entries) => readEvents(place, entries),
    corpus: (terms) => readCorpus(place, terms),
    countTerms: () => countCorpusTerms(place),
    search: async (query, options) => (await search(place, query, options)).turns,
    searchBeside: (query, options) => search(place, query, options),
    postings: (terms, options) => readPostings(place, terms, options),
    vectors: (options) => readVectors(place, options),
  };
}

export function writerOf(place: Place): SessionWriter {
  return {
    ...readerOf(place),
    addTurn: (turn) => addTurn(place, { ...TURN, at: place.now, ...turn }),
    markReviewed: (address, intents) => markReviewed(place, address, intents),
    setVector: (address, model, vector) => setVector(place, address, model, vector),
    setScratch: (text) => setScratch(place, text),
    addEntry: (entry, where) =>
      addEntry(
        place,
        { tier: TIERS[entry.kind], origin: "user", at: place.now, salience: 1, lasting: 0, details: {}, ...entry },
        where,
      ),
    removeEntry: ({ key }) => deleteEntries(place, "serial = ?", key),
    addEvent: (entry, event) => addEvent(place, entry, { ...EVENT, at: place.now, ...event }),
    rewind: (turn) => rewind(place, turn),
    clear: async () => void (await clearSession(place)),
    moveTo: (id) => moveSession(place, id),
    update: (fields) => updateSession(place, fields),
  };
}
