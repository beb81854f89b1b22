const brand = Symbol.for("cc.error");

/** Every error that CC throws on purpose. The message names the cause and the fix. */
export class CcError extends Error {
  override readonly name = "CcError";
  /** Stable across releases, such as `INVALID_INPUT` or `SESSION_NOT_FOUND`. */
  readonly code: string;

  constructor(code: string, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, brand, { value: true });
  }

  /** `instanceof` also holds for an error from another copy of CC. */
  static override [Symbol.hasInstance](value: unknown): value is CcError {
    return typeof value === "object" && value !== null && brand in value;
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or driver error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === "object" && error !== null && "code" in error ? String(error.code) : undefined;
}
