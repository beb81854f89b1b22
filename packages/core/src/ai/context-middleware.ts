import type { FitOptions, Session } from "../types.js";

/** What both versions of the AI SDK take as middleware. */
export interface ContextMiddleware {
  readonly specificationVersion: "v3";
  transformParams<Params extends { prompt: unknown[]; tools?: unknown }>(call: { params: Params }): Promise<Params>;
}

/**
 * Fits every call of a model, each step of a tool loop included, as `session.fit` does.
 *
 * @example
 * const model = wrapLanguageModel({ model: base, middleware: contextMiddleware(session) });
 */
export function contextMiddleware(session: Session, { budget }: Pick<FitOptions, "budget"> = {}): ContextMiddleware {
  return {
    specificationVersion: "v3",
    async transformParams({ params }) {
      const request = { messages: params.prompt, tools: params.tools, allowSystemInMessages: true };
      return { ...params, prompt: (await session.fit(request, { budget, shape: "ai-sdk" })).messages };
    },
  };
}
