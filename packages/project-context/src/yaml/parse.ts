import { parsePlain } from "./parse-plain.js";
import type { Value } from "./value.js";

const libraryNeeded = Symbol("the YAML library is not loaded yet");
let library: typeof import("./parse-full.js") | undefined;

/** Throws `YamlError`. It must run inside `withYaml`. */
export function parseYaml(text: string): Value {
  const plain = parsePlain(text);
  if (plain !== undefined) return plain;
  if (!library) throw libraryNeeded;
  return library.parseFull(text).value;
}

/** Runs synchronous work that parses YAML. If a file needs the library, loads that and starts the work again. */
export async function withYaml<T>(work: () => T): Promise<T> {
  try {
    return work();
  } catch (error) {
    if (error !== libraryNeeded) throw error;
    library = await import("./parse-full.js");
    return work();
  }
}
