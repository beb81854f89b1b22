import type { OperationDescription } from "@cc/core/operations";

const FAILURES = {
  400: ["InvalidInput", "The body is no JSON object, or a field is wrong."],
  401: ["Unauthorized", "The token is missing or unknown."],
  403: ["Forbidden", "The Host or Origin is foreign, or the caller may not do this."],
  404: ["NotFound", "The caller has nothing with that id."],
  409: ["Conflict", "Someone else changed it first."],
  413: ["TooLarge", "The body, or a message in it, is past its limit."],
  422: ["Refused", "The input is well formed, but cannot be applied."],
  429: ["RateLimited", "Too many requests. Retry-After says how long to wait."],
  503: ["Unavailable", "The database is busy or away, or the server is stopping. Try again."],
} as const;

const objectOf = (properties: Record<string, object>) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
});
const json = (schema: object) => ({ content: { "application/json": { schema } } });

/** The OpenAPI 3.1 document. Its schemas are the operations' own. */
export function describeApi(operations: OperationDescription[], version: string) {
  const failure = json({ $ref: "#/components/schemas/Failure" });
  return {
    openapi: "3.1.0",
    info: {
      title: "CC",
      version,
      description: "Keeps a user's goal and rules, and the project's plan, in front of AI agents.",
    },
    servers: [{ url: "/" }],
    security: [{ bearer: [] }, {}],
    paths: Object.fromEntries(operations.map((operation) => [`/v1/${operation.name}`, { post: post(operation) }])),
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
      schemas: { Failure: objectOf({ error: { type: "string" }, error_code: { type: "string" } }) },
      responses: Object.fromEntries(
        Object.values(FAILURES).map(([name, description]) => [name, { description, ...failure }]),
      ),
    },
  };
}

function post({ name, description, inputSchema, outputSchema }: OperationDescription) {
  const reply = outputSchema.type === "string" ? objectOf({ text: outputSchema }) : outputSchema;
  const failures = Object.entries(FAILURES).map(([status, [id]]) => [status, { $ref: `#/components/responses/${id}` }]);
  return {
    operationId: name,
    description,
    requestBody: {
      required: Array.isArray(inputSchema.required) && inputSchema.required.length > 0,
      ...json(inputSchema),
    },
    responses: { 200: { description: "Done.", ...json(reply) }, ...Object.fromEntries(failures) },
  };
}
