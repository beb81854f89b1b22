import { descriptions } from "./descriptions.static.js";
import { unknownTool } from "./failure.js";
import type { OperationDescription } from "./types.js";

/** The named rows of the operations table as plain JSON, or all of them. */
export function describeOperations(names?: readonly string[]): OperationDescription[] {
  if (!names) return [...descriptions];
  return names.map((name) => {
    const found = descriptions.find((description) => description.name === name);
    if (!found) throw unknownTool(name);
    return found;
  });
}
