/** Stands in for each character that is not the user's own, so that offsets stay as they are. */
export const HIDDEN = "\0";

/** Tags that hosts and prompt writers put around the user's own words. */
const WRAPPER =
  /^(?:user[_-]?(?:query|message|request|prompt|input)|command-args|query|task|request|prompt|goals?|rules?|constraints?|requirements?|instructions?|guidelines?|preferences?|important|feedback|answer)$/i;
const TAG = /<(\/?)([A-Za-z][\w:-]{0,40})(?:\s[^<>]{0,300})?>/g;
/** Hosts name their tags with a hyphen or an underscore. One that is left open runs to the end. */
const HOST_TAG = /^(?:system|ide|environment|local|tool|function|bash|task|attached|additional)[_-]/;
const FENCE = /`{3,}|^[ \t]{0,3}~{3,}|"""/gm;

type Range = [start: number, end: number];

function hide(text: string, ranges: Range[], filler: string): string {
  let result = "";
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (end <= result.length) continue;
    result += text.slice(result.length, start);
    result += filler.repeat(end - result.length);
  }
  return result + text.slice(result.length);
}

function startsLine(text: string, index: number): boolean {
  let before = index - 1;
  while (text[before] === " " || text[before] === "\t") before--;
  return before < 0 || text[before] === "\n" || text[before] === ">";
}

function fences(text: string): Range[] {
  const ranges: Range[] = [];
  let open: { index: number; mark: string } | undefined;
  for (const { 0: found, index } of text.matchAll(FENCE)) {
    const mark = found.trim();
    if (!open) open = { index, mark };
    else if (mark.startsWith(open.mark)) {
      ranges.push([open.index, index + found.length]);
      open = undefined;
    }
  }
  if (open && startsLine(text, open.index)) ranges.push([open.index, text.length]);
  return ranges;
}

function hideTags(text: string): string {
  const opened = new Map<string, number[]>();
  const blocks: Range[] = [];
  const wrappers: Range[] = [];
  for (const { 0: tag, 1: closing, 2: name = "", index } of text.matchAll(TAG)) {
    const starts = opened.get(name) ?? [];
    if (WRAPPER.test(name)) wrappers.push([index, index + tag.length]);
    else if (closing) {
      const start = starts.pop();
      if (start !== undefined) blocks.push([start, index + tag.length]);
    } else if (!tag.endsWith("/>") && (HOST_TAG.test(name) || startsLine(text, index))) {
      starts.push(index);
      opened.set(name, starts);
    }
  }
  for (const [name, [start]] of opened) {
    if (start !== undefined && HOST_TAG.test(name) && startsLine(text, start)) blocks.push([start, text.length]);
  }
  return hide(hide(text, wrappers, "\n"), blocks, HIDDEN);
}

/** The message with its fenced code and its tagged blocks overwritten by `HIDDEN`. */
export function hideBlocks(message: string): string {
  const text = hide(message, fences(message), HIDDEN);
  return text.includes("<") ? hideTags(text) : text;
}
