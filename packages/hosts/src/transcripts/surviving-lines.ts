import type { LogEntry } from "../hosts/host.js";

/** Works out which entries still count in a log that rewrites itself. It keeps ids, never text. */
export class SurvivingLines {
  private readonly ids: string[] = [];
  /** The number of the entry that holds each id's last version. */
  private readonly latest = new Map<string, number>();

  add(entry: LogEntry, position: number): void {
    if ("rewindTo" in entry && this.latest.has(entry.rewindTo)) {
      for (const id of this.ids.splice(this.ids.lastIndexOf(entry.rewindTo))) this.latest.delete(id);
    } else if ("role" in entry && entry.id) {
      if (!this.latest.has(entry.id)) this.ids.push(entry.id);
      this.latest.set(entry.id, position);
    }
  }

  has(id: string | undefined, position: number): boolean {
    return id === undefined || this.latest.get(id) === position;
  }
}
