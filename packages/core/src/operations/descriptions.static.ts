// The commands' bundler runs this file and keeps only its result, so that listing tools builds no schema.
import { operations } from "./table.js";
import { toJsonSchema } from "./to-json-schema.js";
import type { OperationDescription } from "./types.js";

export const descriptions: OperationDescription[] = operations.map((operation) => ({
  name: operation.name,
  description: operation.description,
  inputSchema: { ...toJsonSchema(operation.listedInput ?? operation.input, "input"), type: "object" },
  outputSchema: toJsonSchema(operation.output, "output"),
  annotations: operation.annotations,
}));
