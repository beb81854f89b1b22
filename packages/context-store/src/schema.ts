import type { Dialect, Sql } from "./drivers/driver.js";

/** SQL, or code for what SQL cannot say. */
type Statement = string | ((sql: Sql) => Promise<void>);

/** Step n takes a database from version n to n + 1. A released step never changes. */
export const MIGRATIONS: ((dialect: Dialect) => Statement[])[] = [
  ({ serial, integerKey, bytes, clustered }) => [
    // An owner is a user, or a session that has none. `documents` and `length` are its corpus's totals.
    `CREATE TABLE cc_owners (id ${serial}, namespace TEXT NOT NULL, name TEXT NOT NULL,
      documents BIGINT NOT NULL DEFAULT 0, length BIGINT NOT NULL DEFAULT 0, UNIQUE (namespace, name))`,

    `CREATE TABLE cc_sessions (id ${serial}, owner BIGINT NOT NULL, name TEXT NOT NULL, created_at TEXT NOT NULL,
      updated_at TEXT NOT NULL, activity BIGINT NOT NULL, ended INTEGER NOT NULL, turns INTEGER NOT NULL,
      UNIQUE (owner, name))`,
    "CREATE INDEX cc_sessions_activity ON cc_sessions (owner, activity)",

    // `terms` records what was indexed, so that erasing is exact even after the tokenizer has changed.
    `CREATE TABLE cc_turns (address ${integerKey}, owner BIGINT NOT NULL, session BIGINT NOT NULL, role TEXT NOT NULL,
      at TEXT NOT NULL, message_id TEXT, speaker TEXT, intents TEXT NOT NULL, fingerprint BIGINT NOT NULL,
      pending INTEGER NOT NULL, text TEXT NOT NULL, terms TEXT NOT NULL)`,
    "CREATE UNIQUE INDEX cc_turns_message ON cc_turns (session, message_id) WHERE message_id IS NOT NULL",
    "CREATE INDEX cc_turns_pending ON cc_turns (owner, at) WHERE pending = 1",

    `CREATE TABLE cc_postings (owner BIGINT NOT NULL, term TEXT NOT NULL, address BIGINT NOT NULL,
      count INTEGER NOT NULL, length INTEGER NOT NULL, PRIMARY KEY (owner, term, address)) ${clustered}`,
    `CREATE TABLE cc_terms (owner BIGINT NOT NULL, term TEXT NOT NULL, frequency INTEGER NOT NULL,
      PRIMARY KEY (owner, term)) ${clustered}`,
    `CREATE TABLE cc_vectors (address ${integerKey}, model TEXT NOT NULL, vector ${bytes} NOT NULL)`,

    // scope, status, replaced_by, repeats and cuts are what the entry's events add up to.
    `CREATE TABLE cc_entries (serial ${serial}, owner BIGINT NOT NULL, session BIGINT, address BIGINT, id TEXT NOT NULL,
      kind TEXT NOT NULL, tier TEXT NOT NULL, origin TEXT NOT NULL, at TEXT NOT NULL,
      salience DOUBLE PRECISION NOT NULL, scope TEXT NOT NULL, status TEXT NOT NULL, replaced_by TEXT,
      repeats INTEGER NOT NULL, cuts TEXT NOT NULL, text TEXT NOT NULL, details TEXT NOT NULL)`,
    "CREATE INDEX cc_entries_kind ON cc_entries (session, kind, status, serial)",
    "CREATE INDEX cc_entries_address ON cc_entries (address)",
    "CREATE INDEX cc_entries_id ON cc_entries (owner, id) WHERE kind <> 'remark'",
    "CREATE INDEX cc_entries_rules ON cc_entries (owner, scope, status, serial) WHERE kind = 'rule'",
    `CREATE INDEX cc_entries_salience ON cc_entries (session, salience, serial)
      WHERE kind = 'remark' AND status = 'active'`,
    `CREATE INDEX cc_entries_refinements ON cc_entries (session, serial)
      WHERE kind = 'remark' AND status = 'active' AND tier = 'evolving'`,

    `CREATE TABLE cc_events (serial ${serial}, entry BIGINT NOT NULL, action TEXT NOT NULL, origin TEXT NOT NULL,
      at TEXT NOT NULL, cause BIGINT, quote TEXT, replaced_by TEXT, cut TEXT)`,
    "CREATE INDEX cc_events_entry ON cc_events (entry)",
    "CREATE INDEX cc_events_cause ON cc_events (cause)",

    `CREATE TABLE cc_leases (namespace TEXT NOT NULL, task TEXT NOT NULL, holder TEXT NOT NULL,
      expires_at TEXT NOT NULL, finished INTEGER NOT NULL, PRIMARY KEY (namespace, task)) ${clustered}`,
    `CREATE TABLE cc_values (namespace TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
      PRIMARY KEY (namespace, name)) ${clustered}`,
  ],

  () => [
    // kind, verdict, contradicts and worth follow the events too. `worth` ranks the suggestions.
    "ALTER TABLE cc_entries ADD COLUMN lasting DOUBLE PRECISION NOT NULL DEFAULT 0",
    "ALTER TABLE cc_entries ADD COLUMN worth DOUBLE PRECISION NOT NULL DEFAULT 0",
    "ALTER TABLE cc_entries ADD COLUMN verdict TEXT",
    "ALTER TABLE cc_entries ADD COLUMN contradicts TEXT",
    "ALTER TABLE cc_events ADD COLUMN judge TEXT",
    "ALTER TABLE cc_sessions ADD COLUMN host TEXT",
    "ALTER TABLE cc_sessions ADD COLUMN worktree TEXT",
    `UPDATE cc_events SET judge = 'offline'
      WHERE origin = 'user' AND at = (SELECT t.at FROM cc_turns t WHERE t.address = cc_events.cause)`,
    // Cuts are positions in the text, so they go before any statement that changes a text.
    async (sql) => (await import("./format-1.js")).upgradeEntries(sql),
    "ALTER TABLE cc_entries DROP COLUMN cuts",
    "ALTER TABLE cc_events DROP COLUMN cut",
    "DROP INDEX cc_entries_id",
    "CREATE INDEX cc_entries_id ON cc_entries (owner, id)",
    "CREATE INDEX cc_entries_worth ON cc_entries (owner, worth, serial) WHERE worth > 0",
    "CREATE INDEX cc_entries_suggested ON cc_entries (owner, serial) WHERE worth + 0 > 0",
    "CREATE INDEX cc_entries_dismissed ON cc_entries (owner, serial) WHERE worth < 0",
    "ALTER TABLE cc_leases ADD COLUMN conversation TEXT",
    "ALTER TABLE cc_leases ADD COLUMN details TEXT",
    "CREATE INDEX cc_leases_conversation ON cc_leases (namespace, conversation)",
    "CREATE TABLE cc_scratch (session BIGINT PRIMARY KEY, owner BIGINT NOT NULL, text TEXT NOT NULL)",
    "CREATE INDEX cc_sessions_open ON cc_sessions (owner, ended, activity)",
    "CREATE INDEX cc_scratch_owner ON cc_scratch (owner)",
    async (sql) => (await import("./search/reindex.js")).reindexTurns(sql),
  ],
];
