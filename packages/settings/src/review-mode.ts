import type { Unread, Variables } from "./variables.js";

export const REVIEW_MODES = ["agent", "host", "api", "off"] as const;

/** Who is the second judge: the agent in the conversation, the host's small model, an endpoint, or nobody. */
export type ReviewMode = (typeof REVIEW_MODES)[number];

/** A setting that cannot be used means `off`, so that a slip sends nothing anywhere. */
export function reviewMode({ CCX_REVIEW, CLASSIFIER_API_URL }: Variables): { mode: ReviewMode; fault?: Unread } {
  const named = CCX_REVIEW?.toLowerCase() ?? (CLASSIFIER_API_URL ? "api" : "agent");
  const mode = REVIEW_MODES.find((known) => known === named);
  if (mode && (mode !== "api" || CLASSIFIER_API_URL)) return { mode };
  const problem = mode
    ? "CCX_REVIEW is api, but CLASSIFIER_API_URL is not set. Set it"
    : `CCX_REVIEW is "${CCX_REVIEW?.slice(0, 40)}". Use one of ${REVIEW_MODES.join(", ")}`;
  return { mode: "off", fault: { message: `${problem}; until then nothing is reviewed.`, serious: false } };
}
