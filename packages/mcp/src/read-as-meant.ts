/** The part of JSON Schema that the tools' arguments use. */
interface Shape {
  type?: string | string[];
  enum?: unknown[];
  items?: Shape;
  properties?: Record<string, Shape>;
  anyOf?: Shape[];
}

/**
 * Gives each argument the type that its schema asks for, where a model plainly meant that: `"5"` for 5, a list as JSON
 * text, one item for a list of one. Anything else stays as it is, for the operation's own checks to refuse.
 */
export function readAsMeant(value: unknown, shape: Shape): unknown {
  if (value === null || value === undefined) return value;
  const choices = (shape.anyOf ?? [shape]).flatMap((choice) =>
    [choice.type].flat().map((type) => ({ ...choice, type })),
  );
  const wanted = choices.find(({ type }) => type === typeOf(value)) ?? choices[0];
  if (!wanted?.type) return value;
  if (wanted.type === "string") return asString(value, wanted);

  const given = typeof value === "string" ? unquoted(value) : value;
  if (given === undefined) return undefined;
  if (wanted.type === "array") return asList(given, wanted.items ?? {});
  if (wanted.type === "boolean" && (given === 0 || given === 1)) return given === 1;
  if (wanted.type === "object" && typeOf(given) === "object") return asObject(given as object, wanted);
  return typeOf(given) === wanted.type.replace("integer", "number") ? given : value;
}

const typeOf = (value: unknown) => (Array.isArray(value) ? "array" : typeof value);

/** The value that a text spells, or the text. Nothing, if it is a way to say "none". */
function unquoted(text: string): unknown {
  const word = text.trim().toLowerCase();
  if (["", "null", "none", "undefined"].includes(word)) return undefined;
  if (word === "true" || word === "false") return word === "true";
  if (/^[+-]?\d{1,15}(?:\.\d+)?$/.test(word)) return Number(word);
  try {
    return /^[[{]/.test(word) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function asString(value: unknown, { enum: words }: Shape): unknown {
  if (Number.isSafeInteger(value)) return String(value);
  if (typeof value !== "string") return value;
  const spelling = words && value.trim().toLowerCase().replace(/[ -]/g, "_");
  return words?.includes(spelling) ? spelling : value;
}

function asList(value: unknown, item: Shape): unknown {
  if (Array.isArray(value)) return value.map((each) => readAsMeant(each, item) ?? each);
  if (typeof value !== "string") return [readAsMeant(value, item)];
  // Broken JSON, or prose where records are wanted.
  if (/^\s*[[{]/.test(value) || item.type !== "string") return value;
  // Ids and names hold no space, so a comma between such words parts them.
  const parts = value.split(",").map((part) => part.trim());
  return (parts.every((part) => /^\S+$/.test(part)) ? parts : [value]).map((each) => readAsMeant(each, item));
}

function asObject(value: object, { properties = {} }: Shape): object {
  const entries = Object.entries(value).map(([key, each]) => {
    const shape = Object.hasOwn(properties, key) ? properties[key] : undefined;
    return [key, shape ? readAsMeant(each, shape) : each];
  });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}
