import type { z } from "zod";
import type { Runtime } from "../runtime.js";
import type { Caller, Memory } from "../types.js";
import type { Annotations } from "./types.js";

export interface OperationScope {
  cc: Memory;
  runtime: Runtime;
  caller: Caller;
}

/** One row of the operations table. Its schemas must be flat: no recursion, tuple, date or union at the root. */
export interface Operation<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  Name extends string = string,
> {
  name: Name;
  /** Agents pay for these words in every request, so keep them few. */
  description: string;
  /** A top-level `null` never reaches it: that counts as absent. */
  input: Input;
  /** What is published in place of `input`, when the row accepts more than it advertises. */
  listedInput?: z.ZodObject;
  /** Documents the reply and types the handler. Replies are not parsed with it at run time. */
  output: Output;
  annotations: Annotations;
  /** Fields that a failure's reply carries beside `error` and `error_code`. `input` is unchecked. */
  failure?(input: Record<string, unknown>): Record<string, unknown>;
  /** Fails by throwing a `CcError`. A string is sent as it is, anything else as JSON. */
  handler(input: z.output<Input>, scope: OperationScope): Promise<z.input<Output>>;
}

export function defineOperation<Input extends z.ZodObject, Output extends z.ZodType, const Name extends string>(
  operation: Operation<Input, Output, Name>,
): Operation<Input, Output, Name> {
  return operation;
}

/** Changes nothing. */
export const reads: Annotations = { readOnlyHint: true };
/** Adds or edits, and what it did can be undone. Codex runs such a tool without asking. */
export const writes: Annotations = { destructiveHint: false, openWorldHint: false };
/** Deletes or overwrites for good. */
export const destroys: Annotations = { destructiveHint: true, openWorldHint: false };
