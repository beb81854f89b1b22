/** Values by text, up to a total size. The least recently used go first. */
export class TextCache<Value> {
  readonly #entries = new Map<string, Value>();
  readonly #capacity: number;
  readonly #sizeOf: (text: string, value: Value) => number;
  #size = 0;

  constructor(capacity: number, sizeOf: (text: string, value: Value) => number) {
    this.#capacity = capacity;
    this.#sizeOf = sizeOf;
  }

  get(text: string): Value | undefined {
    const value = this.#entries.get(text);
    if (value !== undefined && this.#entries.delete(text)) this.#entries.set(text, value);
    return value;
  }

  set(text: string, value: Value): Value {
    this.#delete(text);
    this.#entries.set(text, value);
    this.#size += this.#sizeOf(text, value);
    for (const oldest of this.#entries.keys()) {
      if (this.#size <= this.#capacity) break;
      this.#delete(oldest);
    }
    return value;
  }

  clear(): void {
    this.#entries.clear();
    this.#size = 0;
  }

  #delete(text: string): void {
    const value = this.#entries.get(text);
    if (value !== undefined && this.#entries.delete(text)) this.#size -= this.#sizeOf(text, value);
  }
}
