import { NONE, type Place, touchSession } from "./sessions.js";

export async function readScratch({ sql, session }: Place): Promise<string | undefined> {
  return (await sql.all<{ text: string }>("SELECT text FROM cc_scratch WHERE session = ?", session))[0]?.text;
}

export async function setScratch(place: Place, text: string): Promise<void> {
  if (place.session === NONE) await touchSession(place);
  await place.sql.run(
    "INSERT INTO cc_scratch VALUES (?, ?, ?) ON CONFLICT (session) DO UPDATE SET text = excluded.text",
    ...[place.session, place.owner, text],
  );
}

/** Any of a user's sessions may quote the words that are being erased. */
export function dropScratch({ sql, owner }: Place): Promise<void> {
  return sql.run("DELETE FROM cc_scratch WHERE owner = ?", owner);
}
