import { CcError, codeOf, messageOf } from "@cc/base";

/** Lost connections, a server that starts or stops, too many clients, a stalled transaction and deadlocks. */
const PASSING = /^(?:08|57P0[123]|53300|25P03|40)/;

/** By SQLSTATE. The first match wins. */
const ADVICE: [state: RegExp, code: string, fix: string][] = [
  [/^(?:55P03|53300|40)/, "DATABASE_BUSY", "Try again."],
  [/^53100/, "DISK_FULL", "Free some space on its server."],
  [/^25006/, "READ_ONLY", "Give the URL of the primary server."],
  [/^54000/, "INVALID_INPUT", "Use shorter names and ids."],
  [/^28/, "DATABASE_UNAVAILABLE", "Check the user and the password in the URL."],
  [/^3D000/, "DATABASE_UNAVAILABLE", "Make it with createdb. CC makes its own tables."],
  [/^42501/, "DATABASE_UNAVAILABLE", "As its owner, run: GRANT CREATE ON SCHEMA public TO the_user."],
  [/^22P05/, "DATABASE_UNAVAILABLE", "Use a database that was made with ENCODING 'UTF8'."],
];

/** The SQLSTATE of an error that the server sent. One from the network has none. */
function stateOf(error: unknown): string | undefined {
  return error instanceof Error && "severity" in error ? codeOf(error) : undefined;
}

/** Whether the server refused one statement and goes on, as against hanging up or not answering. */
export function isAnswer(error: unknown): boolean {
  return !/^(?:$|08|57P|25P03|XX)/.test(stateOf(error) ?? "");
}

/** Whether another try may succeed. A server never `reached` is more likely a wrong URL than a restart. */
export function mayPass(error: unknown, reached: boolean): boolean {
  const state = stateOf(error);
  return state === undefined ? reached : PASSING.test(state);
}

export function explain(cause: unknown, database: string): CcError {
  const state = stateOf(cause) ?? "";
  const reason = messageOf(cause) || codeOf(cause);
  const suspect = /\bSSL\b|certificate/i.test(reason ?? "") ? "the URL's sslmode and sslrootcert" : "the URL";
  const [, code = "DATABASE_UNAVAILABLE", fix = `Check the server and ${suspect}.`] =
    ADVICE.find(([pattern]) => pattern.test(state)) ?? [];
  return new CcError(code, `The database ${database} cannot be used (${reason}). ${fix}`, { cause });
}

export function unansweredCommit(cause: unknown, database: string): CcError {
  const message = `The database ${database} was lost during a write, which may have been stored. A message with an id is safe to send again.`;
  return new CcError("DATABASE_UNAVAILABLE", message, { cause });
}
