import { messageOf } from "@cc/base";
import { createRuntime, noProject } from "../create-runtime.js";
import type { Runtime, SessionScope } from "../runtime.js";
import type { RecallHit, RecallResult } from "../types.js";
import { standing } from "./retired.js";

type Search = (scope: SessionScope) => Promise<RecallResult>;

/** Searches each of the user's other projects by words, and merges their hits with `own`, this project's. */
export async function searchEverywhere(scope: SessionScope, query: string, own: RecallResult, search: Search) {
  const { runtime, ref } = scope;
  const { database: here, busyTimeoutMs, directory, retainDays, projects } = runtime.options;
  const lists: RecallHit[][] = [own];
  const faults = own.fallback ? [own.fallback] : [];

  async function searchIn(other: Runtime, user: string, root?: string) {
    for (const namespace of await other.store.otherNamespaces(user)) {
      const project = root ?? namespace.replace(/^(?:origin|checkout|folder):/, "");
      const hits = await search({ runtime: other, ref: { ...ref, namespace } });
      lists.push(hits.map((hit) => ({ ...hit, project })));
    }
  }
  for (const { database, root } of projects?.() ?? []) {
    if (ref.user === undefined) break;
    try {
      if (database === here) {
        await searchIn({ ...runtime, project: noProject(), vectors: undefined, global: undefined }, ref.user);
        continue;
      }
      // A namespace that nobody uses makes all of them other ones.
      const other = await createRuntime({ database, root, namespace: "cc:none", busyTimeoutMs, directory, retainDays });
      await searchIn(other, ref.user, root).finally(() => other.store.close());
    } catch (error) {
      faults.push(`${root ?? "A project"} was not searched. ${messageOf(error)}`);
    }
  }

  // Each project's scores come from its own corpus, so each list is scaled to what its best text scores here.
  const texts = lists.flat().map(({ text }) => text);
  const scored = await runtime.store.read(ref, (stored) => stored.searchBeside(query, { limit: 1, texts }));
  const scores = new Map(texts.map((text, at) => [text, scored.texts[at] ?? 0]));
  const hits = lists.flatMap((list) => {
    const best = Math.max(1e-3, ...list.map((hit) => (scores.get(hit.text) ?? 0) * standing(hit)));
    return list.map((hit) => ({ ...hit, score: (best * hit.score) / (list[0]?.score ?? 1) }));
  });
  return { hits: hits.sort((a, b) => b.score - a.score), fallback: faults.join(" ") };
}
