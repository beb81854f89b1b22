import type { SessionWriter } from "@cc/context-store";
import type { Runtime } from "../runtime.js";
import { contextFormat, fromJson, importFailed, parseImport } from "./format.js";
import { keepGuards, makeRoom, type Room } from "./make-room.js";
import { writeEntries, writeTurns } from "./write-export.js";

export async function importContext({ store, global }: Runtime, data: unknown, as: string | undefined) {
  const { users, leases } = parseImport(contextFormat, fromJson(data));
  if (as !== undefined && users.length > 1)
    throw importFailed("the export has several users, so it cannot become one user's.");

  const kept = await store.writeMany(async (open) => {
    const moved: string[] = [];
    for (const { user: exported, sessions, rules, global: wider = [] } of users) {
      const user = as ?? exported ?? undefined;
      // Turns come first, since a rule's history may point into any of the user's sessions.
      const written = new Map<string, { stored: SessionWriter; turns: number; room: Room }>();
      for (const session of sessions) {
        const stored = await open({ session: session.id, user });
        const room = await makeRoom(stored, session.id, session);
        await writeTurns(stored, session);
        written.set(session.id, { stored, turns: session.turns.length, room });
      }
      function elsewhere(session: string, turn: number) {
        const other = user === undefined ? undefined : written.get(session);
        return other && turn < other.turns ? other.stored.address(turn) : undefined;
      }
      for (const { id, entries, createdAt, updatedAt, ended, host } of sessions) {
        const stored = await open({ session: id, user });
        await writeEntries(stored, entries, { elsewhere });
        const { room = { guards: [] } } = written.get(id) ?? {};
        await keepGuards(stored, room);
        if (room.kept) moved.push(room.kept);
        await stored.update({ createdAt, updatedAt, ended, host });
      }
      // With no store for them, global rules hold here as personal ones.
      const own = global ? rules : [...rules, ...wider];
      if (user !== undefined) await writeEntries(await open({ session: "", user }), own, { detached: true, elsewhere });
    }
    return moved;
  });
  for (const { user: exported, global: rules = [] } of users) {
    const user = as ?? exported;
    if (user === null || rules.length === 0) continue;
    await global?.write(user, (stored) => writeEntries(stored, rules, { detached: true, elsewhere: () => undefined }));
  }
  for (const lease of leases) {
    await store.leases.change(lease.task, (current) =>
      current && current.expiresAt > lease.expiresAt ? current : lease,
    );
  }
  const sessions = users.flatMap((user) => user.sessions);
  const globals = global ? users.flatMap((user) => user.global ?? []).length : 0;
  return {
    sessions: sessions.length,
    turns: sessions.reduce((sum, { turns }) => sum + turns.length, 0),
    ...(globals > 0 && { global: globals }),
    ...(kept.length > 0 && { kept }),
  };
}
