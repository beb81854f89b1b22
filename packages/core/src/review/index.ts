// What CC's own apps need around a review. Not public: it may change in any release.
import { runtimeOf, scopeOf } from "../handles.js";
import * as untold from "../rules/untold.js";
import type { Memory, Review, Session } from "../types.js";
import * as doubts from "./doubts.js";
import * as status from "./status.js";

export { describeChanges, quote } from "../rules/describe-changes.js";
export type { Doubt } from "./doubts.js";

export const readDoubts = (session: Session, after: number) => doubts.readDoubts(scopeOf(session), after);
export const reviewStatus = (cc: Memory, user: string) => status.reviewStatus(runtimeOf(cc), user);
export const takeUntold = (cc: Memory, user: string, only?: string) => untold.takeUntold(runtimeOf(cc), user, only);

/** Reviews a session's prompts of the last day. */
export async function reviewRecent(session: Session): Promise<Review> {
  return (await import("./review.js")).review(scopeOf(session), { recent: true });
}

export async function sizeOfBacklog(session: Session) {
  return (await import("./backlog.js")).sizeOfBacklog(scopeOf(session));
}
