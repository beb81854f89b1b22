const FIRST_BACKOFF_MS = 250;

export function isRetryable(status: number, body: string): boolean {
  // OpenAI answers an empty account with 429, and waiting does not fill it.
  if (status === 429) return !body.includes("insufficient_quota");
  return status === 408 || status === 409 || status >= 500;
}

/** The wait before retry number `attempt`, from 0, when the server names none. */
export function backoff(attempt: number): number {
  return FIRST_BACKOFF_MS * 2 ** attempt * (0.75 + Math.random() / 4);
}

/** The wait in milliseconds that a server asks for, in a header or, as Gemini does, in its error. */
export function requestedDelay(headers: Headers, body: string): number | undefined {
  const after = headers.get("retry-after") ?? "";
  const candidates = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    after ? Number(after) * 1000 : Number.NaN,
    Date.parse(after) - Date.now(),
    Number(/"retryDelay": ?"([\d.]{1,12})s"/.exec(body)?.[1]) * 1000,
  ];
  const delay = candidates.find(Number.isFinite);
  return delay === undefined ? undefined : Math.max(0, delay);
}
