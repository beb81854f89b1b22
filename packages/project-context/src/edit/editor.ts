import type { PlanChange } from "../types.js";
import type { Draft } from "./draft.js";
import type { Input } from "./input.js";

/** Applies one op to the draft, and says what it did. */
export type Editor = (draft: Draft, input: Input) => Omit<PlanChange, "op">;
