import { oneLine, truncate, widthOf, wrapLine } from "./width.js";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
export type Paint = (style: Style | undefined, text: string) => string;
export type Cell = string | { text: string; style: Style | undefined };
export type Row = Cell[];

export interface TableOptions {
  header?: string[];
  indent?: number;
  /** The least width of the first column, to align several tables. */
  firstWidth?: number;
  /** Keeps each row to one line, where by default the last column wraps. */
  clip?: boolean;
}

const GAP = "  ";
/** On a terminal too narrow for this, a row overflows and stays readable. */
const NARROWEST_LAST_COLUMN = 20;

export const styled = (style: Style | undefined, text: string): Cell => ({ text, style });

/** Aligns rows of equal length. A column that is empty in every row is left out. */
export function layOutTable(
  body: Row[],
  { header, indent = 0, firstWidth, clip, columns, paint }: TableOptions & { columns: number; paint: Paint },
): string[] {
  const cells = body.map((row) => row.map(toCell));
  const used = (cells[0] ?? []).map((_, column) => cells.some((row) => row[column]?.text));
  const titles = header && cells.length > 0 ? [header.map((text) => toCell(styled("dim", text)))] : [];
  const rows = [...titles, ...cells].map((row) => row.filter((_, column) => used[column]));

  const widths = firstWidth ? [firstWidth] : [];
  for (const row of rows) {
    for (const [column, { text }] of row.slice(0, -1).entries()) {
      widths[column] = Math.max(widths[column] ?? 0, widthOf(text));
    }
  }
  const margin = widths.reduce((sum, width) => sum + width + GAP.length, indent);
  const room = Math.max(NARROWEST_LAST_COLUMN, columns - margin);

  return rows.flatMap((row) => {
    const { text, style } = row.at(-1) ?? toCell("");
    const lead = row
      .slice(0, -1)
      .map(
        (cell, column) => paint(cell.style, cell.text) + " ".repeat((widths[column] ?? 0) - widthOf(cell.text)) + GAP,
      )
      .join("");
    const lines = clip ? [truncate(text, room)] : wrapLine(text, room);
    return lines.map((line, at) =>
      ((at ? " ".repeat(margin) : " ".repeat(indent) + lead) + paint(style, line)).trimEnd(),
    );
  });
}

function toCell(cell: Cell): { text: string; style: Style | undefined } {
  return typeof cell === "string" ? { text: oneLine(cell), style: undefined } : { ...cell, text: oneLine(cell.text) };
}
