import { CcError, codeOf } from "@cc/base";

const MAX_DETAIL = 200;

/** A request that failed. Its message holds no URL and no key. */
export class RequestError extends CcError {
  /** The server's answer, if it gave one. It may repeat a secret, so it is not enumerable and never shown. */
  declare readonly response?: { status: number; body: string };

  constructor(message: string, response?: { status: number; body: string }) {
    super("REQUEST_FAILED", message);
    Object.defineProperty(this, "response", { value: response });
  }

  /** `instanceof` holds for every `CcError`, so it cannot tell this one. */
  static is(error: unknown): error is RequestError {
    return error instanceof CcError && error.code === "REQUEST_FAILED";
  }
}

/** The values in a request that a server's error must not be allowed to repeat. */
export function secretsOf(url: URL, headers: Record<string, string>): string[] {
  const keys = Object.entries(headers)
    .filter(([name]) => /auth|key|token/i.test(name))
    .map(([, value]) => value.replace(/^Bearer /, ""));
  const encoded = url.search.split("&").map((pair) => pair.slice(pair.indexOf("=") + 1));
  return [...keys, ...url.searchParams.values(), ...encoded].filter((secret) => secret.length > 3);
}

function detailOf(body: string): string {
  try {
    const { error, message } = JSON.parse(body);
    return [error?.message, error, message].find((value) => typeof value === "string") ?? "";
  } catch {
    return body.trimStart().startsWith("<") ? "" : body;
  }
}

function adviceFor(status: number): string {
  if (status === 401 || status === 403) return " Check the API key.";
  if (status === 404) return " Check the URL and the model.";
  return status >= 300 && status < 400 ? " Redirects are not followed, so set the final URL." : "";
}

export function statusError(status: number, body: string, secrets: string[]): RequestError {
  const detail = secrets
    .reduce((text, secret) => text.replaceAll(secret, "[redacted]"), detailOf(body))
    .slice(0, MAX_DETAIL)
    .replace(/\s+/g, " ")
    .trim();
  const message = `The server answered HTTP ${status}${detail ? ` (${detail})` : ""}.${adviceFor(status)}`;
  return new RequestError(message, { status, body });
}

/** Names only the system's code: the messages of fetch and ofetch hold the URL. */
export function networkError(error: unknown): RequestError {
  let code: string | undefined;
  for (let cause = error, depth = 0; cause instanceof Error && depth < 5; cause = cause.cause, depth++) {
    code = codeOf(cause) ?? code;
  }
  return new RequestError(`The connection failed${code ? ` (${code})` : ""}. Check the URL and that the server runs.`);
}
