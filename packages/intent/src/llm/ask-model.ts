import type { ClassifierOptions } from "../types.js";
import { usableKey } from "./api-key.js";
import { chooseProvider } from "./choose-provider.js";
import { postJson } from "./post-json.js";
import type { Prompt, Provider, Refused } from "./providers/provider.js";
import { RequestError } from "./request-error.js";

const MAX_REPLY_BYTES = 2 ** 20;

/** What each classifier's server refused, so that only the first message pays for finding out. */
const learned = new WeakMap<ClassifierOptions, Refused>();

/** The parameters that a server's 400 names, of those that a request can do without. */
function namedParameters(error: unknown, provider: Provider): string[] {
  const response = RequestError.is(error) ? error.response : undefined;
  if (response?.status !== 400 && response?.status !== 422) return [];
  return Object.entries(provider.optional).flatMap(([name, pattern]) => (pattern.test(response.body) ? name : []));
}

/** The model's answer as text. All requests for it share one deadline: `options.timeoutMs`, or else the usual one. */
export async function askModel(prompt: Prompt, options: ClassifierOptions, usualTimeoutMs?: number): Promise<string> {
  const { provider, endpoint } = chooseProvider(options);
  const { timeoutMs = usualTimeoutMs, retries, fetch } = options;
  const headers = provider.headers(usableKey(options.apiKey));
  const request = { headers, timeoutMs, retries, fetch, startedAt: Date.now(), maxBytes: MAX_REPLY_BYTES };
  const bodyWithout = (refused: Refused) => provider.body(prompt, options, refused);

  for (let refused = learned.get(options) ?? new Set<string>(); ; ) {
    const body = bodyWithout(refused);
    try {
      const reply = await postJson(endpoint, body, request);
      learned.set(options, refused);
      return provider.read(reply);
    } catch (error) {
      const fewer = namedParameters(error, provider)
        .map((name) => new Set(refused).add(name))
        .find((next) => JSON.stringify(bodyWithout(next)) !== JSON.stringify(body));
      if (!fewer) throw error;
      refused = fewer;
    }
  }
}
