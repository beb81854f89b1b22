import { orCancelled } from "@cc/base/cancel";
import { networkError, RequestError, secretsOf, statusError } from "./request-error.js";
import { backoff, isRetryable, requestedDelay } from "./retry-delay.js";

export interface PostJsonOptions {
  headers?: Record<string, string>;
  /** Deadline for all attempts, their bodies and the waits between them. @default 15000 */
  timeoutMs?: number;
  /** When the deadline began, by `Date.now()`, for requests that share one. @default now */
  startedAt?: number;
  /** Further attempts after a dropped connection, 408, 409, 429 or 5xx. @default 2 */
  retries?: number;
  /** @default 64 MiB */
  maxBytes?: number;
  fetch?: typeof globalThis.fetch;
}

export function parseEndpoint(url: string | URL): URL {
  const parsed = URL.canParse(String(url)) ? new URL(url) : undefined;
  if (parsed?.protocol !== "http:" && parsed?.protocol !== "https:") {
    throw new RequestError("The URL is not valid. It must start with http:// or https://.");
  }
  if (parsed.username || parsed.password) {
    throw new RequestError("The URL holds a user name or password. Give the secret as the API key instead.");
  }
  return parsed;
}

async function readText(response: Response, maxBytes: number): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw new RequestError(`The reply is over the limit of ${maxBytes} bytes.`);
    text += decoder.decode(chunk, { stream: true });
  }
  return text + decoder.decode();
}

function parseBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new RequestError("The server's reply is not JSON. Check the URL.");
  }
}

/** POSTs JSON and returns the parsed reply. Throws `REQUEST_FAILED`, with a message that is safe to show. */
export async function postJson(url: string | URL, body: object, options: PostJsonOptions = {}): Promise<unknown> {
  const { headers = {}, timeoutMs = 15_000, startedAt = Date.now(), retries = 2, maxBytes = 2 ** 26 } = options;
  const endpoint = parseEndpoint(url);
  const { createFetch } = await import("ofetch");
  const request = createFetch({ fetch: options.fetch ?? globalThis.fetch });
  const remaining = () => Math.max(0, Math.ceil(startedAt + timeoutMs - Date.now()));

  // ofetch's own timeout stops at the headers, and its retries ignore Retry-After, so both are done here.
  for (let attempt = 0; ; attempt++) {
    const signal = AbortSignal.timeout(remaining());
    const wanted = orCancelled(signal);
    let failure: RequestError;
    let delay: number | undefined;
    try {
      const response = await request.raw(endpoint.href, {
        method: "POST",
        body,
        headers,
        signal: wanted,
        retry: false,
        ignoreResponseError: true,
        responseType: "stream",
        // fetch would carry a key in a custom header to the other host.
        redirect: "manual",
      });
      const text = await readText(response, maxBytes);
      if (response.ok) return parseBody(text);
      failure = statusError(response.status, text, secretsOf(endpoint, headers));
      if (!isRetryable(response.status, text)) throw failure;
      delay = requestedDelay(response.headers, text);
    } catch (error) {
      if (RequestError.is(error)) throw error;
      if (signal.aborted) throw new RequestError(`No answer came within ${timeoutMs} ms.`);
      if (wanted.aborted) throw new RequestError("The caller cancelled this call.");
      failure = networkError(error);
    }
    delay ??= backoff(attempt);
    if (!(attempt < retries) || delay >= remaining()) throw failure;
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}
