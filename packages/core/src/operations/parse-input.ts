import { CcError } from "@cc/base";
import type { z } from "zod";
import { clip } from "./clip.js";
import type { Operation } from "./operation.js";

const MAX_ISSUES = 5;
const MAX_ISSUE_LENGTH = 300;

/** A call's arguments, less the `null`s that models send for what they mean to leave out. */
export function givenArguments(name: string, input: unknown): Record<string, unknown> {
  if (input === undefined || input === null) return {};
  if (typeof input !== "object" || Array.isArray(input)) {
    throw new CcError("INVALID_INPUT", `The arguments of ${name} must be a JSON object, not ${typeName(input)}.`);
  }
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}

export function parseInput(operation: Operation, given: Record<string, unknown>): Record<string, unknown> {
  const parsed = operation.input.safeParse(given, { error: wording });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const shown = issues.slice(0, MAX_ISSUES).map(describeIssue);
  if (issues.length > MAX_ISSUES) shown.push(`and ${issues.length - MAX_ISSUES} more`);
  throw new CcError("INVALID_INPUT", `Invalid arguments for ${operation.name}. ${shown.join("; ")}.`);
}

function typeName(value: unknown): string {
  if (value === null) return "null";
  return withArticle(Array.isArray(value) ? "array" : typeof value);
}

const withArticle = (type: string) => `${/^[aeiou]/.test(type) ? "an" : "a"} ${type === "int" ? "integer" : type}`;

/** Plain words for the usual mistakes. zod's own serve for the rest. */
function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const choices = issue.code === "invalid_value" ? `one of ${issue.values.join(", ")}` : undefined;
  if (issue.input === undefined) return choices ? `required, ${choices}` : "required";
  if (choices) return `must be ${choices}`;
  if (issue.code === "invalid_type") return `must be ${withArticle(issue.expected)}, not ${typeName(issue.input)}`;
  if (issue.code === "too_small" && issue.origin === "number") return `must be at least ${issue.minimum}`;
  if (issue.code === "too_big" && issue.origin === "number") return `must be at most ${issue.maximum}`;
  return undefined;
}

function describeIssue({ path, message }: z.core.$ZodIssue): string {
  const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return clip(`${field && `${field.slice(1)}: `}${message.replace(/\.$/, "")}`, MAX_ISSUE_LENGTH);
}
