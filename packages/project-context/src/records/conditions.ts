// A rule's dates and globs, as people write them in a file or a flag.

const MONTHS = "january february march april may june july august september october november december".split(" ");
const HOURS = { hours: 1, days: 24, weeks: 168 };
const DAYS = [
  /^(?<year>\d{4}) ?[-/.年] ?(?<month>\d\d?) ?[-/.月] ?(?<day>\d\d?)日?/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<month>[a-z]{3,9})[.,]?[ -](?<year>\d{4})/,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})/,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})/,
  // With slashes, only a number past 12 tells the day from the month.
  /^(?<day>1[3-9]|[23]\d)[/-](?<month>\d\d?)[/-](?<year>\d{4})/,
  /^(?<month>\d\d?)[/-](?<day>1[3-9]|[23]\d)[/-](?<year>\d{4})/,
];
const TIME = /^[t ](\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?(z|utc|[+-]\d\d:?\d\d)?$/;

/** A day as 2027-01-31, or a time in UTC. Given `now`, also a span such as `7d`. `undefined` for anything else. */
export function readUntil(given: string, now?: Date): string | undefined {
  const text = given.slice(0, 100).normalize("NFKC").trim().toLowerCase();
  const [, count, unit = ""] = /^\+?(\d{1,4}) ?([a-z]+)$/.exec(text) ?? [];
  const hours = count && Object.entries(HOURS).find(([name]) => name.startsWith(unit))?.[1];
  if (hours) return now && new Date(now.getTime() + Number(count) * hours * 3_600_000).toISOString();

  const found = DAYS.map((form) => form.exec(text)).find(Boolean);
  if (!found?.groups) return undefined;
  const { year, month = "", day = "" } = found.groups;
  const number = Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  const date = `${year}-${String(number).padStart(2, "0")}-${day.padStart(2, "0")}`;
  // JavaScript reads 30 February as a day in March.
  if (!new Date(date).toJSON()?.startsWith(date)) return undefined;
  if (found[0] === text) return date;
  const [, hour, rest, zone = ""] = TIME.exec(text.slice(found[0].length)) ?? [];
  return (
    (hour && new Date(`${date}T${hour.padStart(2, "0")}${rest}${zone.replace(/z|utc/, "Z")}`).toJSON()) || undefined
  );
}

/** The entries of a text, one on each line or between commas. A comma in brackets or straight quotes is an entry's own. */
export function splitPatterns(text: string, comma = /[,，]/): string[] {
  const entry = new RegExp(
    `(?:\\{[^{}\\n]*\\}|\\[[^[\\]\\n]*\\]|"[^"\\n]*"|'[^'\\n]*'|(?!${comma.source}).)+|${comma.source}`,
    "g",
  );
  return (text.match(entry) ?? []).map((part) => part.replace(comma, "") && part.trim()).filter(Boolean);
}

/** Why a list of globs cannot mean what its writer meant. */
export function globFault(globs: readonly string[]): { message: string; fix: string } | undefined {
  for (const glob of globs) {
    const fault = (what: string, fix: string) => ({
      message: `The glob ${JSON.stringify(glob.slice(0, 80))} ${what}.`,
      fix,
    });
    const plain = glob.replace(/\\[[\]{}]/g, "");
    const open = ["{}", "[]"].find(([left = "", right = ""]) => plain.split(left).length > plain.split(right).length);
    if (glob.length > 1000) return fault("is past the limit of 1,000 characters", "Give several shorter ones.");
    if (open)
      return fault(
        `has a ${open[0]} that is never closed`,
        `Add the ${open[1]}, or write \\${open[0]} for the sign itself.`,
      );
    if (/^!?\.\.(?:[\\/]|$)/.test(glob)) return fault("leads out of the project", "Write it from the project's root.");
    if (globs.every((it) => /^!(?!\()/.test(it)))
      return fault("only makes an exception, so no file is covered", 'Put a glob such as "**" before it.');
  }
  return undefined;
}
