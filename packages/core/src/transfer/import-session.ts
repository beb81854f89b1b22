import type { SessionScope } from "../runtime.js";
import type { Session } from "../types.js";
import { fromJson, importFailed, parseImport, sessionFormat } from "./format.js";
import { prepareCcMcp } from "./import-cc-mcp.js";
import { keepGuards, makeRoom, type PreparedImport } from "./make-room.js";
import { writeEntries, writeTurns } from "./write-export.js";

const field = (data: unknown, name: string): unknown =>
  typeof data === "object" && data !== null ? Reflect.get(data, name) : undefined;

/** Finds the state in a reply of `export_context`, and in that the lossless copy. */
function unwrap(given: unknown): unknown {
  const data = field(given, "data") ?? given;
  return field(field(data, "session"), "format") ? field(data, "session") : data;
}

function prepareOwn(data: unknown): PreparedImport {
  if (field(data, "format") === "cc-context")
    throw importFailed("this is an export of a whole project, not of a session.");
  const session = parseImport(sessionFormat, data);
  return {
    ...session,
    async write(stored) {
      await writeTurns(stored, session);
      await writeEntries(stored, session.entries);
      await stored.update({ createdAt: session.createdAt, host: session.host });
    },
  };
}

export async function importSession({ runtime, ref }: SessionScope, given: unknown): ReturnType<Session["import"]> {
  const data = unwrap(fromJson(given));
  const prepared =
    field(data, "format") === undefined ? await prepareCcMcp(runtime, ref.session, data) : prepareOwn(data);
  return runtime.store.write(ref, async (stored) => {
    const room = await makeRoom(stored, ref.session, prepared);
    await prepared.write(stored);
    await keepGuards(stored, room);
    await stored.update({ ended: false });
    return {
      turns: (await stored.info())?.turns ?? 0,
      goals: await stored.countEntries({ kind: "goal", active: true }),
      rules: await stored.countEntries({ kind: "rule", active: true }),
      ...(room.kept && { kept: room.kept }),
    };
  });
}
