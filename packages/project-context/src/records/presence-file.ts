import type { Document } from "../files/document.js";
import type { Agent, Plan } from "../types.js";
import { byCodePoint } from "../yaml/canonical-json.js";
import { Mapping } from "../yaml/value.js";
import { FieldReader } from "./field-reader.js";
import { cleanAgentId } from "./ids.js";
import { parseTime } from "./times.js";

const defaultTimeout = 300;

export const newPresenceTree = Mapping.of({ agents: [], heartbeat_timeout_seconds: defaultTimeout });

export type Presence = Pick<Plan, "agents" | "heartbeat_timeout_seconds" | "problems">;

export function readPresenceFile(document: Document | undefined, now: Date): Presence {
  const fields = new FieldReader(document?.file);
  return readPresence((document && fields.root(document)) ?? new Mapping(), now, fields);
}

/** Entries for one agent merge: the newest wins, and of equals the last. */
export function readPresence(root: Mapping, now: Date, fields = new FieldReader()): Presence {
  const timeout = fields.count(root, "heartbeat_timeout_seconds", 0) ?? defaultTimeout;
  const agents = new Map<string, Agent>();
  for (const record of fields.records(root, "agents")) {
    const id = cleanAgentId(fields.text(record, "id") ?? "");
    const updated_at = fields.text(record, "updated_at");
    const time = parseTime(updated_at);
    if (!id || (parseTime(agents.get(id)?.updated_at ?? null) ?? 0) > (time ?? 0)) continue;
    const age_seconds = time === undefined ? null : Math.max(0, Math.floor((now.getTime() - time) / 1000));
    const status = cleanStatus(fields.text(record, "status") ?? "");
    agents.set(id, { id, status, updated_at, age_seconds, stale: age_seconds === null || age_seconds > timeout });
  }
  return {
    agents: [...agents.values()].sort((a, b) => byCodePoint(a.id, b.id)),
    heartbeat_timeout_seconds: timeout,
    problems: fields.problems,
  };
}

export function cleanStatus(status: string): string {
  return status.trim().replace(/\s+/g, " ");
}
