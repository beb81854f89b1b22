import { dirname, join } from "node:path";
import { readPart, statOf } from "@cc/base/files";
import type { Visit } from "./visit.js";

/** Codex reads no further. */
const MOST_BYTES = 32_768;

/** What the host itself puts before its agent at the start. Where that is in doubt, a rule comes twice. */
export function loadedInstructions({ host, settings }: Visit): string {
  const read = (file: string) => readPart(file, 0, MOST_BYTES);
  const files = host.instructions.flatMap(
    (names) => names.map((name) => join(settings.options.root, name)).find((file) => statOf(file)?.isFile()) ?? [],
  );
  return files
    .flatMap((file) => {
      const text = read(file);
      const included = host.includesFiles ? [...text.matchAll(/^@([\w./-]{1,200}\.md)\s*$/gm)].slice(0, 10) : [];
      return [text, ...included.map(([, name = ""]) => read(join(dirname(file), name)))];
    })
    .join("\n\n");
}
