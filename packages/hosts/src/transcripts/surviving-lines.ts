import type { LogEntry } from "../hosts/host.js";

/** Works out which entries still count in a host's log, where a line may be written again and the user may go back.
 * It keeps ids, never text. */
export class SurvivingLines {
  private readonly ids: string[] = [];
  /** The number of the entry that holds each id's last version. */
  private readonly latest = new Map<string, number>();

  /** Returns the ids that the entry takes back. */
  add(entry: LogEntry, position: number): string[] {
    if ("role" in entry && entry.id) {
      if (!this.latest.has(entry.id)) this.ids.push(entry.id);
      this.latest.set(entry.id, position);
    }
    if (!("rewindTo" in entry && this.latest.has(entry.rewindTo))) return [];
    const gone = this.ids.splice(this.ids.lastIndexOf(entry.rewindTo));
    for (const id of gone) this.latest.delete(id);
    return gone;
  }

  has(id: string | undefined, position: number): boolean {
    return id === undefined || this.latest.get(id) === position;
  }
}

export function validTime(at: unknown): string | undefined {
  const time = typeof at === "string" && /^\d{4}-\d\d-\d\d/.test(at) ? Date.parse(at) : Number.NaN;
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}
