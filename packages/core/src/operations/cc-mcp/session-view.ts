import { CcError } from "@cc/base";
import { z } from "zod";
import type { Session, SessionInfo, TierItem, Tiers } from "../../types.js";
import { clip } from "../clip.js";
import { DEFAULT_SESSION, openSession } from "../conversation/choose-session.js";
import { filledText } from "../conversation/schemas.js";
import type { OperationScope } from "../operation.js";

/** The original counts only its last two exchanges as recent. */
export const RECENT_MESSAGES = 4;
const MAX_CONSTRAINTS = 30;
const MAX_ITEM_LENGTH = 400;

export const optionalSessionId = filledText.optional().describe(`The host's conversation, else "${DEFAULT_SESSION}"`);

/** CC-MCP's clients count on one fixed session when they name none, so these tools never guess. */
export function sessionOf(scope: OperationScope, id: string | undefined): Session {
  return openSession(scope, id ?? scope.caller.session ?? DEFAULT_SESSION);
}

export interface SessionView extends Tiers {
  id: string;
  /** `undefined` until the session's first write. */
  info: SessionInfo | undefined;
}

export async function viewOf(session: Session): Promise<SessionView> {
  return { id: session.id, info: await session.info(), ...(await session.tiers()) };
}

export function sessionNotFound(id: string, state = ""): CcError {
  const name = JSON.stringify(clip(id, 100));
  return new CcError("SESSION_NOT_FOUND", `Session not found${state}: ${name}. list_sessions shows the active ones.`);
}

export async function existingView(session: Session): Promise<SessionView> {
  const view = await viewOf(session);
  if (!view.info) throw sessionNotFound(session.id);
  return view;
}

/** The original's failures repeat the session's id. */
export const echoSession = ({ session_id = DEFAULT_SESSION }: Record<string, unknown>) => ({
  session_id: typeof session_id === "string" ? clip(session_id, MAX_ITEM_LENGTH) : null,
});

export const shortText = ({ text }: TierItem) => clip(text, MAX_ITEM_LENGTH);

export const coreProblem = ({ core: [goal] }: Tiers) => (goal ? shortText(goal) : null);

/** The newest of the evolving tier, so that a reply stays small however many rules there are. */
export const latestConstraints = ({ evolving }: Tiers) => evolving.slice(-MAX_CONSTRAINTS);

export const statsSchema = z.object({
  session_id: z.string(),
  has_core_problem: z.boolean(),
  evolving_items_count: z.int(),
  recent_messages_count: z.int(),
  total_keywords: z.int(),
  total_messages: z.int(),
  active_constraints: z.int(),
});

export function statsOf({ id, info, core, evolving, turn }: SessionView): z.infer<typeof statsSchema> {
  return {
    session_id: id,
    has_core_problem: core.length > 0,
    evolving_items_count: evolving.length,
    recent_messages_count: Math.min(turn.length, RECENT_MESSAGES),
    total_keywords: [...core, ...evolving].reduce((sum, item) => sum + item.keywords.length, 0),
    total_messages: info?.turns ?? 0,
    active_constraints: evolving.length,
  };
}
