import { CcError } from "@cc/base";
import { renewClaimsOf } from "../plan/claim-task.js";
import { addReplyFields, unknownTool } from "./failure.js";
import type { OperationScope } from "./operation.js";
import { givenArguments, parseInput } from "./parse-input.js";
import { operations } from "./table.js";

const byName = new Map(operations.map((operation) => [operation.name, operation]));

/** Checks the input and runs one row of the operations table. */
export async function callOperation(name: string, input: unknown, scope: OperationScope): Promise<unknown> {
  const operation = byName.get(name);
  if (!operation) throw unknownTool(name);
  const given = givenArguments(name, input);
  if (scope.caller.tools) await renewClaimsOf(scope.runtime, scope.caller);
  try {
    return await operation.handler(parseInput(operation, given), scope);
  } catch (error) {
    if (error instanceof CcError && operation.failure) addReplyFields(error, operation.failure(given));
    throw error;
  }
}
