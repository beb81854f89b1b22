import type { Failure } from "@cc/core/operations";
import { currentToken } from "./token.js";

export class ApiError extends Error {
  /** 0 when the server did not answer. */
  readonly status: number;
  readonly code?: string;

  constructor(status: number, message: string, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether a change was refused because another came first. */
export function isConflict(error: unknown): boolean {
  return error instanceof ApiError && error.code === "VERSION_CONFLICT";
}

/** Resolves to a success or a 304. Paths are relative, so a proxy may serve the board under a prefix. */
export async function request(path: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  const token = currentToken();
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const response = await fetch(path, { ...init, headers, signal: AbortSignal.timeout(20_000) }).catch(() => {
    throw new ApiError(0, "The server does not answer.");
  });
  if (response.ok || response.status === 304) return response;
  const failure: Partial<Failure> = await response.json().catch(() => ({}));
  throw new ApiError(response.status, failure.error ?? `The server answered ${response.status}.`, failure.error_code);
}

/** Runs a row of the operations table. */
export async function call<Reply>(name: string, input: object): Promise<Reply> {
  const headers = { "Content-Type": "application/json" };
  return (await request(`v1/${name}`, { method: "POST", headers, body: JSON.stringify(input) })).json();
}
