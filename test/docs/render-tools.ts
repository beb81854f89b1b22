import { describeOperations, type JsonSchema, type OperationDescription, toolSets } from "@cc/core/operations";

/** The keywords that the table's schemas use. */
interface Schema extends JsonSchema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  enum?: unknown[];
}

/** Fields nested deeper than this are left to the OpenAPI document. */
const REPLY_DEPTH = 2;

const cell = (text: string) => text.replaceAll("|", "\\|").replaceAll("<", "&lt;").replaceAll("\n", "<br>");
const fieldsOf = ({ properties = {}, required = [] }: Schema) =>
  Object.entries(properties).map(([name, schema]) => ({ name: required.includes(name) ? name : `${name}?`, schema }));

/** The names in an object or a list of objects, such as `[{id, text}]`. Empty for a plain value. */
function shapeOf(schema: Schema, depth: number): string {
  if (schema.anyOf) return schema.anyOf.flatMap((choice) => shapeOf(choice, depth) || []).join(" or ");
  if (schema.items) return `[${shapeOf(schema.items, depth)}]`;
  if (!schema.properties) return "";
  if (depth === 0) return "{…}";
  const fields = fieldsOf(schema).map(({ name, schema }) =>
    [name, shapeOf(schema, depth - 1)].filter(Boolean).join(": "),
  );
  return `{${fields.join(", ")}}`;
}

function typeOf(schema: Schema): string {
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(", ");
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  if (schema.properties && fieldsOf(schema).length > 0) return `\`${shapeOf(schema, 1)}\``;
  const { minimum, maximum } = schema;
  return `${schema.type ?? "any"}${minimum === undefined ? "" : ` from ${minimum}`}${maximum === undefined ? "" : ` to ${maximum}`}`;
}

function renderOperation({ name, description, inputSchema, outputSchema, annotations }: OperationDescription): string {
  const rows = fieldsOf(inputSchema).map(({ name, schema }) => {
    const notes = [schema.description, "default" in schema && `Default \`${JSON.stringify(schema.default)}\``];
    return `| \`${name}\` | ${cell(typeOf(schema))} | ${cell(notes.filter(Boolean).join(". "))} |`;
  });
  const effect = annotations.readOnlyHint ? "Reads" : annotations.destructiveHint ? "Erases or overwrites" : "Writes";
  const reply = shapeOf(outputSchema, REPLY_DEPTH);
  return [
    `### ${name}`,
    description.replaceAll("\n", "  \n"),
    rows.length > 0 && ["| Argument | Type | Notes |", "|---|---|---|", ...rows].join("\n"),
    `${effect}. Replies with ${reply ? `\`${reply}\`` : "text"}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The reference part of docs/tools.md. */
export function renderTools(): string {
  const originals = [...toolSets["cc-mcp"], ...toolSets.ccontext];
  const names = describeOperations().map(({ name }) => name);
  const sections: [string, readonly string[]][] = [
    ["CC's own tools", toolSets.all.filter((name) => !originals.includes(name))],
    ["CC-MCP's tools", toolSets["cc-mcp"]],
    ["ccontext-mcp's tools", toolSets.ccontext],
    ["Operations that no agent is offered", names.filter((name) => !toolSets.all.includes(name))],
  ];
  const parts = sections.flatMap(([title, names]) => [
    `## ${title}`,
    ...describeOperations(names).map(renderOperation),
  ]);
  return `${parts.join("\n\n")}\n`;
}
