import { type Count, countTokens, MESSAGE_TOKENS } from "./count-tokens.js";
import { contentField, type Json, partsOf, type Shape, textOf } from "./shapes/shape.js";
import { SHORTEST, shortenOutput, shortenText } from "./shorten.js";

/** Which messages are sent, and how. It stands until the next cut, so that each request begins like the last. */
export interface Cut {
  /** The first message that is kept. If it is not a prompt, the prompt before it is kept too. */
  start: number;
  /** How many from there on were there at the cut. Only those lose their thinking, or have results shortened. */
  length: number;
  /** Most tokens for each tool result. */
  resultLimit?: number;
  /** Most tokens for the prompt before `start`. */
  promptLimit?: number;
}

/** After a cut, the share of the room that messages may fill. The rest is for the requests until the next. */
const DEEP = 0.25;
/** The share that they may fill so that the step before the newest stays, or that a shortened result fills. */
const SHALLOW = 0.7;

/** A conversation's messages, and the ways to cut them. */
export class History {
  readonly #tokens = new Map<Json, number>();
  /** Where a cut parts no call from its result, the newest first. */
  readonly #points: number[] = [];
  /** For each message, the latest prompt up to it, or -1. */
  readonly #prompts: number[] = [];

  constructor(
    readonly messages: readonly Json[],
    private readonly shape: Shape,
    private readonly count: Count,
  ) {
    const calledAt = new Map<unknown, number>();
    for (const [at, message] of messages.entries()) {
      const { calls, results } = shape.pairs(message);
      const previous = messages[at - 1];
      const whole = results.length === 0 && !(previous && shape.continues?.(message, previous));
      if (whole || at === 0) this.#points.push(at);
      for (const id of results) {
        const call = calledAt.get(id) ?? at;
        while ((this.#points.at(-1) ?? 0) > call) this.#points.pop();
      }
      for (const id of calls) if (id !== undefined) calledAt.set(id, at);
      this.#prompts.push(message.role === "user" && whole ? at : (this.#prompts.at(-1) ?? -1));
    }
    this.#points.reverse();
  }

  tokensOf(messages: readonly Json[]): number {
    let sum = 0;
    for (const message of messages) {
      const tokens = this.#tokens.get(message) ?? MESSAGE_TOKENS + countTokens(message, this.count);
      this.#tokens.set(message, tokens);
      sum += tokens;
    }
    return sum;
  }

  /** The messages to send. Some providers refuse a conversation that does not open with the user. */
  keep({ start, length, resultLimit, promptLimit = Infinity }: Cut): Json[] {
    const kept = this.messages.slice(start).flatMap((message, at): Json[] => {
      if (at >= length) return [message];
      return this.#withoutThinking(resultLimit ? this.#withShortResults(message, resultLimit) : message);
    });
    const prompt = this.#promptBefore(start);
    if (!prompt) return kept;
    if (this.tokensOf([prompt]) <= promptLimit) return [prompt, ...kept];
    const text = shortenText(textOf(prompt), promptLimit - MESSAGE_TOKENS, this.count) || "[An attachment was cut.]";
    const content = typeof prompt.content === "string" ? text : [{ type: this.shape.textType, text }];
    return [{ ...prompt, [contentField(prompt)]: content }, ...kept];
  }

  /** The fewest tokens that a request needs for its messages, or with `whole`, for the newest step as it is. */
  least(whole = false): number {
    const limits = whole ? {} : { resultLimit: SHORTEST, promptLimit: SHORTEST };
    return this.#cost({ ...this.#from(this.#points[0] ?? 0), ...limits });
  }

  /** Keeps all, if that fits and `deep` is false. Otherwise it cuts deep, so that the next cut is far off. */
  cut(room: number, deep: boolean): Cut {
    // Counting stops at the first point that is too far back, however long the history is.
    const within: { start: number; tokens: number }[] = [];
    const promptLimit = Math.max(SHORTEST, Math.floor(room / 2));
    let tail = 0;
    for (const start of this.#points) {
      const step = this.messages.slice(start, within.at(-1)?.start);
      tail += this.tokensOf(step.flatMap((message) => this.#withoutThinking(message)));
      if (tail > room) break;
      const prompt = this.#promptBefore(start);
      within.push({ start, tokens: tail + (prompt ? Math.min(promptLimit, this.tokensOf([prompt])) : 0) });
    }
    if (!deep && within.at(-1)?.start === 0) return this.#from(0);

    const [newest, before] = within;
    const few = within.slice(1).filter(({ tokens }) => tokens <= DEEP * room);
    const chosen =
      few.findLast(({ start }) => this.#prompts[start] === start) ??
      few.at(-1) ??
      (before && before.tokens <= SHALLOW * room ? before : newest);
    const cut: Cut = { ...this.#from(chosen?.start ?? this.#points[0] ?? 0), promptLimit };
    if (this.#cost(cut) <= room) return cut;
    for (let limit = SHALLOW * room; limit > SHORTEST; limit *= 0.8) {
      const shortened = { ...cut, resultLimit: Math.floor(limit) };
      if (this.#cost(shortened) <= SHALLOW * room) return shortened;
    }
    const least = { ...cut, resultLimit: SHORTEST };
    return this.#cost(least) <= room ? least : { ...least, promptLimit: SHORTEST };
  }

  #from = (start: number): Cut => ({ start, length: this.messages.length - start });
  #cost = (cut: Cut): number => this.tokensOf(this.keep(cut));

  #promptBefore(start: number): Json | undefined {
    return this.#prompts[start] === start ? undefined : this.messages[this.#prompts[start] ?? -1];
  }

  #withShortResults(message: Json, limit: number): Json {
    if (this.tokensOf([message]) <= limit) return message;
    return this.shape.shortenResults(message, (output, textType) => shortenOutput(output, textType, limit, this.count));
  }

  /** Anthropic refuses thinking once anything before it has changed, which a cut or a new brief does. */
  #withoutThinking(message: Json): Json[] {
    const parts = partsOf(message);
    const rest = parts.filter((part) => !this.shape.isBoundThinking?.(part));
    if (rest.length === parts.length) return [message];
    return rest.length > 0 ? [{ ...message, [contentField(message)]: rest }] : [];
  }
}
