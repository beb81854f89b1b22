/** Changes to a text, given by offsets into the original and applied together. */
export class Splices {
  readonly text: string;
  readonly #changes: { start: number; end: number; insert: string }[] = [];

  /** `text` must end with a line break. */
  constructor(text: string) {
    this.text = text;
  }

  replace(start: number, end: number, insert: string): void {
    this.#changes.push({ start, end, insert });
  }

  /** Inserts at one offset keep the order of the calls. */
  insert(offset: number, insert: string): void {
    this.replace(offset, offset, insert);
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }

  column(offset: number): number {
    return offset - this.lineStart(offset);
  }

  /** The start of the line after the one on which something ends at `end`. */
  nextLine(end: number): number {
    return this.text.indexOf("\n", end - 1) + 1;
  }

  apply(): string {
    let result = "";
    let done = 0;
    for (const { start, end, insert } of this.#changes.sort((a, b) => a.start - b.start || a.end - b.end)) {
      result += this.text.slice(done, Math.max(done, start)) + insert;
      done = Math.max(done, end);
    }
    return result + this.text.slice(done);
  }
}
