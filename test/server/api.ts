import { request } from "node:http";
import { text } from "node:stream/consumers";

export interface Api {
  post(name: string, input?: object): Promise<Response>;
  /** The reply of a call that must succeed. */
  call<Reply = Record<string, unknown>>(name: string, input?: object): Promise<Reply>;
}

export function bearer(token?: string): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

export function apiOf(url: string, token?: string): Api {
  const post = (name: string, input = {}) =>
    fetch(new URL(`/v1/${name}`, url), { method: "POST", headers: bearer(token), body: JSON.stringify(input) });
  return {
    post,
    async call<Reply>(name: string, input?: object) {
      const response = await post(name, input);
      if (!response.ok) throw new Error(`${name} gave ${response.status}: ${await response.text()}`);
      return (await response.json()) as Reply;
    },
  };
}

/** `fetch` lets no caller set Host or Sec-Fetch-Site. */
export function send(url: string, method: string, headers: Record<string, string>) {
  return new Promise<{ status?: number; body: string }>((resolve, reject) => {
    request(url, { method, headers, agent: false }, (response) => {
      text(response).then((body) => resolve({ status: response.statusCode, body }), reject);
    })
      .on("error", reject)
      .end();
  });
}
