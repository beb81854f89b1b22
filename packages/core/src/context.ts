import type { OperationInput, OperationName, OperationReply } from "./operations/table.js";
import type { Caller, Memory } from "./types.js";

type CallArguments<Input> = object extends Input ? [input?: Input, caller?: Caller] : [input: Input, caller?: Caller];

export interface Context extends Memory {
  /** Runs a row of the operations table. */
  call<Name extends OperationName>(
    name: Name,
    ...rest: CallArguments<OperationInput<Name>>
  ): Promise<OperationReply<Name>>;
  /** A name that is known only at run time. */
  call<Name extends string>(
    name: string extends Name ? Name : never,
    input?: unknown,
    caller?: Caller,
  ): Promise<unknown>;
}
