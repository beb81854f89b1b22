/** Tasks, milestones, notes, references and steps. */
export type IdPrefix = "T" | "M" | "N" | "R" | "S";

const numbered = /^\s*([A-Za-z])(\d{1,60})\s*$/;

/** The number in an id of this kind. `t1` and `T001` both give 1. */
export function numberOf(prefix: IdPrefix, id: string): bigint | undefined {
  const [, letter, digits = ""] = numbered.exec(id) ?? [];
  return letter?.toUpperCase() === prefix ? BigInt(digits) : undefined;
}

export function formatId(prefix: IdPrefix, number: bigint): string {
  return prefix + String(number).padStart(prefix === "M" || prefix === "S" ? 1 : 3, "0");
}

/** `t1` becomes `T001`. An id that ccontext-mcp accepts, such as `T1`, stays as it is. */
export function cleanId(prefix: IdPrefix, id: string): string {
  const number = id.startsWith(prefix) ? undefined : numberOf(prefix, id);
  return number === undefined ? id.trim() : formatId(prefix, number);
}

/** One spelling for all the ways to write an id. */
export function idKey(id: string): string {
  const [, letter, digits = ""] = numbered.exec(id) ?? [];
  return letter ? letter.toUpperCase() + digits.replace(/^0+/, "") : id.toUpperCase();
}

/** Makes a look-up that prefers an id as it is spelled, and else takes another spelling of it. */
export function indexById<T>(items: readonly T[], idOf: (item: T) => string): (id: string) => T | undefined {
  const exact = new Map<string, T>();
  for (const item of items) if (!exact.has(idOf(item))) exact.set(idOf(item), item);
  let loose: Map<string, T> | undefined;
  return (id) => {
    if (exact.has(id)) return exact.get(id);
    loose ??= new Map([...exact].reverse().map(([key, item]) => [idKey(key), item]));
    return loose.get(idKey(id));
  };
}

/** One spelling for a name or a label, whatever its letter case, width and spacing. */
export function foldName(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** Makes a look-up of the items that a text means: the one with that id, else those with that name. */
export function indexByIdOrName<T>(items: readonly T[], read: (item: T) => { id: string; name: string }) {
  const byId = indexById(items, (item) => read(item).id);
  return (text: string): T[] => {
    const found = byId(text);
    return found ? [found] : items.filter((item) => foldName(read(item).name) === foldName(text));
  };
}

/** The id that a task's file name gives it: `T001.yaml`, `t1.yml` and `T001-login.yaml` are all T001. */
export function taskIdOf(name: string): string | undefined {
  const id = /\/(t\d{1,60})(?![a-z\d])[^/]*$/i.exec(name)?.[1];
  return id && cleanId("T", id);
}

/** Of two files with one id, `T001.yaml` is the task and `T001 copy.yaml` the intruder. */
export function plainNamesFirst<T extends { name: string }>(files: T[], idOf: (file: T) => string): T[] {
  const isPlain = (file: T) => file.name.length === "tasks/.yaml".length + idOf(file).length;
  return [...files.filter(isPlain), ...files.filter((file) => !isPlain(file))];
}

/** `PeerA` and `peer_a` are both `peer-a`. */
export function cleanAgentId(id: string): string {
  const words = id.trim().replace(/([a-z\d])(?=[A-Z])/g, "$1-");
  return words.split(/[-_ ]/).filter(Boolean).join("-").toLowerCase();
}
