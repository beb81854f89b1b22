/** Bounds the memory that one record can take. */
export const MAX_RECORD_MIB = 64;
const MAX_RECORD = MAX_RECORD_MIB * 1024 * 1024;

/** The text of one JSON value, not yet parsed. */
export interface RawRecord {
  line: number;
  /** `undefined` when it is over the limit. */
  json: string | undefined;
}

interface Splitter {
  push(text: string): RawRecord[];
  end(): RawRecord[];
}

/** Cuts JSON Lines, a JSON array or indented objects into records, one batch for each piece of text. */
export async function* splitRecords(pieces: AsyncIterable<string>): AsyncGenerator<RawRecord[]> {
  let splitter: Splitter | undefined;
  for await (const piece of pieces) {
    splitter ??= /^\s*(?:\[|\{[ \t]*[\r\n])/.test(piece) ? byBrackets() : byLines();
    yield splitter.push(piece);
  }
  if (splitter) yield splitter.end();
}

/** Adds to a record, and lets go of it once it is over the limit. */
function extend(record: RawRecord, text: string): RawRecord {
  record.json = record.json === undefined || record.json.length > MAX_RECORD ? undefined : record.json + text;
  return record;
}

/** A broken line spoils only itself, which matters for a log that a host was writing when it died. */
function byLines(): Splitter {
  let open: RawRecord = { line: 1, json: "" };
  const isFilled = ({ json }: RawRecord) => json?.trim() !== "";
  return {
    push(text) {
      const [first = "", ...rest] = text.split("\n");
      const records = [extend(open, first), ...rest.map((json, index) => ({ line: open.line + index + 1, json }))];
      open = records.pop() ?? open;
      return records.filter(isFilled);
    },
    end: () => [open].filter(isFilled),
  };
}

/** Follows strings and brackets to find where each value ends. Judging the value is left to the JSON parser. */
function byBrackets(): Splitter {
  let open: RawRecord | undefined;
  let line = 1;
  let depth = 0;
  let inList = false;
  let inString = false;
  let escaped = false;
  return {
    push(text) {
      const records: RawRecord[] = [];
      let from = 0;
      for (let index = 0; index < text.length; index++) {
        const char = text.charAt(index);
        if (char === "\n") line++;
        if (!open) {
          if (char <= " " || char === ",") continue;
          if (char === (inList ? "]" : "[")) {
            inList = !inList;
            continue;
          }
          open = { line, json: "" };
          from = index;
        }
        if (escaped) escaped = false;
        else if (inString && char === "\\") escaped = true;
        else if (char === '"') inString = !inString;
        else if (!inString && (char === "{" || char === "[")) depth++;
        else if (!inString && (char === "}" || char === "]")) depth--;
        if (depth > 0 || inString) continue;
        records.push(extend(open, text.slice(from, index + 1)));
        open = undefined;
      }
      if (open) extend(open, text.slice(from));
      return records;
    },
    // A list that never closes was cut off, so it ends in a record that cannot parse.
    end: () => (open ? [open] : inList ? [{ line, json: "[" }] : []),
  };
}
