import { cleanAgentId } from "../records/ids.js";
import { cleanStatus, newPresenceTree, readPresence } from "../records/presence-file.js";
import { timestamp } from "../records/times.js";
import type { Agent } from "../types.js";
import { byCodePoint } from "../yaml/canonical-json.js";
import { idOf, Mapping, type Value } from "../yaml/value.js";
import type { Draft, Editor } from "./draft.js";
import { type Input, invalid, notFound } from "./input.js";

const agentOf = (item: Value) => cleanAgentId(idOf(item) ?? "");

function agentId(input: Input): string {
  const id = cleanAgentId(input.required("agent_id"));
  if (!id) throw invalid("agent_id needs a letter or a digit, such as peer-a.");
  return id;
}

function open(draft: Draft) {
  const name = draft.folder.yamlName("presence");
  const root = draft.open(name, newPresenceTree);
  const find = (tree: Mapping, id: string) => readPresence(tree, draft.now).agents.find((agent) => agent.id === id);
  return { name, root, items: draft.items(name, root, "agents"), find };
}

export function removeAgent(draft: Draft, id: string): Agent {
  const { name, root, items, find } = open(draft);
  const agent = find(root, id);
  if (!agent) throw notFound("Agent", id);
  draft.put(name, root.with({ agents: items.filter((item) => agentOf(item) !== id) }));
  return agent;
}

export const presence = {
  set(draft, input) {
    const id = agentId(input);
    const status = cleanStatus(input.text("status") ?? input.missing("status"));
    const { name, root, items, find } = open(draft);
    const known = items.findLast((item): item is Mapping => agentOf(item) === id) ?? new Mapping();
    const entry = known.with({ id, status: status || null, updated_at: timestamp(draft.now) });
    const agents = items.flatMap((item) => (item === known ? [entry] : agentOf(item) === id ? [] : [item]));
    if (!agents.includes(entry)) {
      agents.splice(agents.findLastIndex((item) => byCodePoint(agentOf(item), id) < 0) + 1, 0, entry);
    }
    const saved = root.with({ agents, heartbeat_timeout_seconds: undefined });
    draft.put(name, saved);
    return { id, summary: `Set presence for ${id}`, record: find(saved, id) as Agent };
  },

  remove(draft, input) {
    const id = agentId(input);
    return { id, summary: `Removed presence for ${id}`, record: removeAgent(draft, id) };
  },
} satisfies Record<string, Editor>;
