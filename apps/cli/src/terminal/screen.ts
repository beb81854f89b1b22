import type { Output, Shell } from "../frame/shell.js";
import { layOutTable, type Paint, type Row, type Style, type TableOptions } from "./table.js";
import { wrapLine } from "./width.js";

const CODES: Record<Style, number> = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };

export type { Style };

/** Lays text out for one output. Into a pipe or a file it adds no colour, and neither wraps nor cuts a line. */
export interface Screen {
  paint: Paint;
  wrap(text: string): string[];
  table(rows: Row[], options?: TableOptions): string[];
}

export function createScreen(output: Output, env: Shell["env"]): Screen {
  const columns = output.isTTY ? Math.max(40, output.columns || 80) : Number.POSITIVE_INFINITY;
  const coloured = usesColour(output, env);
  const paint: Paint = (style, text) => (coloured && style && text ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text);
  return {
    paint,
    wrap: (text) => text.split("\n").flatMap((line) => wrapLine(line, columns)),
    table: (rows, options) => layOutTable(rows, { ...options, columns, paint }),
  };
}

function usesColour({ isTTY = false }: Output, { NO_COLOR, FORCE_COLOR, TERM }: Shell["env"]): boolean {
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return isTTY && TERM !== "dumb";
}
