import { type Embedder, openContext } from "@cc/core";
import { runtimeOf } from "@cc/core/internal";
import { describe, expect, it } from "vitest";
import { createVectors } from "../../packages/core/src/embeddings/vectors.js";
import { relevanceTo } from "../../packages/core/src/recall/relevance.js";
import { startModel } from "../../packages/intent/src/llm/loopback-model.test-helper.js";
import { dialogue, filler, openChat, textsOf } from "./open-chat.js";

/** One dimension per meaning. */
const MEANINGS = [/dirigible|zeppelin/i, /quagmire|bog/i, /lorem/i, /nebula/i];
const vectorOf = (text: string) => MEANINGS.map((meaning) => (meaning.test(text) ? 3 : 0));
const TURNS = [...dialogue("The zeppelin is late"), ...filler(10), ...dialogue("Mind the bog")];

function toyEmbedder(before: (texts: string[]) => unknown = () => {}) {
  const seen: string[] = [];
  const embeddings: Embedder = {
    model: "toy",
    async embed(texts) {
      await before(texts);
      seen.push(...texts);
      return texts.map((text) => Float32Array.from(vectorOf(text)));
    },
  };
  return { embeddings, seen };
}

describe("recall with embeddings", () => {
  it("finds turns and notes by meaning, and nothing that is unrelated", async () => {
    const { cc, chat } = await openChat(TURNS, { embeddings: toyEmbedder().embeddings });
    await cc.project.commit([{ op: "note.add", content: "The bog is deep" }]);
    expect((await textsOf(chat, "dirigible"))[0]).toBe("The zeppelin is late");
    expect(await textsOf(chat, "quagmire", { limit: 2 })).toEqual(["The bog is deep", "Mind the bog"]);
    expect(await chat.recall("nebula")).toEqual([]);
  });

  it("embeds a turn once, and again for another model", async () => {
    const { embeddings, seen } = toyEmbedder();
    const { cc, chat } = await openChat(TURNS, { embeddings });
    const times = () => seen.filter((text) => text === "Mind the bog").length;
    await chat.recall("dirigible");
    await chat.recall("quagmire");
    expect(times()).toBe(1);
    runtimeOf(cc).vectors = createVectors({ ...embeddings, model: "another" });
    await chat.recall("quagmire");
    expect(times()).toBe(2);
  });

  it("stores no vector for a turn that was replaced while the model ran", async () => {
    const { embeddings } = toyEmbedder(async (texts) => {
      if (!texts.includes("Mind the bog")) return;
      await chat.rewind(-1);
      await chat.observe({ role: "user", text: "Lorem" });
    });
    const { chat } = await openChat(dialogue("Mind the bog"), { embeddings });
    await chat.recall("nebula");
    expect(await chat.recall("quagmire")).toEqual([]);
  });

  it("goes on by words during an outage, and by meaning after it", async () => {
    let down = true;
    const { embeddings } = toyEmbedder(() => (down ? Promise.reject(new Error("down")) : undefined));
    const { chat } = await openChat(TURNS, { embeddings });
    expect((await textsOf(chat, "zeppelin"))[0]).toBe("The zeppelin is late");
    expect((await chat.recall("dirigible")).fallback).toMatch(/by words alone. down/);
    await expect(chat.brief({ query: "dirigible" })).resolves.toHaveProperty("text");
    down = false;
    expect((await chat.recall("dirigible")).fallback).toBeUndefined();
    expect((await textsOf(chat, "dirigible"))[0]).toBe("The zeppelin is late");
  });

  it("keeps a secret in the query from the model", async () => {
    const { embeddings, seen } = toyEmbedder();
    const token = `ghp_${"a1B2".repeat(9)}`;
    await (await openChat(TURNS, { embeddings })).chat.recall(`zeppelin ${token}`);
    expect(seen[0]).toContain("zeppelin");
    expect(seen.join()).not.toContain(token);
  });
});

it("ranks a brief's lines by meaning", async () => {
  const { cc } = await openChat([], { embeddings: toyEmbedder().embeddings });
  const corpus = { documents: 0, length: 0, frequencies: new Map() };
  const [close, far] = await relevanceTo(runtimeOf(cc), "dirigible", ["zeppelin", "bog"], corpus);
  expect(close).toBeGreaterThan(0.5);
  expect(far).toBe(0);
});

it("compares texts once they are embedded, until it is cleared", async () => {
  const vectors = createVectors(toyEmbedder().embeddings);
  expect(vectors.similarity("bog", "quagmire")).toBeUndefined();
  await vectors.embed(["bog", "quagmire", "zeppelin"]);
  expect(vectors.similarity("bog", "quagmire")).toBeCloseTo(1);
  expect(vectors.similarity("bog", "zeppelin")).toBe(0);
  vectors.clear();
  expect(vectors.similarity("bog", "quagmire")).toBeUndefined();
});

describe("an endpoint", () => {
  const reply = (...texts: string[]) => ({
    body: { data: texts.map((text, index) => ({ index, embedding: vectorOf(text) })).reverse() },
  });

  it.each([
    ["", "/v1/embeddings"],
    ["/api/v1/", "/api/v1/embeddings"],
    ["/v1beta/openai/", "/v1beta/openai/embeddings"],
    ["/openai", "/openai/v1/embeddings"],
    ["/openai?api-version=2024-10-21", "/openai/deployments/small/embeddings?api-version=2024-10-21"],
    ["/openai/deployments/mine?api-version=1", "/openai/deployments/mine/embeddings?api-version=1"],
    ["/small/embeddings?api-version=1", "/small/embeddings?api-version=1"],
  ])("at %j gets OpenAI's request at %s", async (base, path) => {
    const { url, requests } = await startModel(reply("bog", "zeppelin"));
    const vectors = createVectors({ url: url + base, model: "small", apiKey: "key" });
    const embedded = await vectors.embed(["zeppelin", " ", "bog", "bog"]);
    expect(requests).toMatchObject([{ path, headers: { authorization: "Bearer key" } }]);
    expect(requests[0]?.body).toEqual({ model: "small", input: ["bog", "zeppelin"], encoding_format: "float" });
    expect(embedded.vectors.map((vector) => vector?.indexOf(1))).toEqual([0, undefined, 1, 1]);
  });

  const tooLarge = { status: 500, body: { error: { message: "input (1202 tokens) is too large to process." } } };

  it("gets a shorter text after it has failed on a long one, as llama.cpp does", async () => {
    const { url, requests } = await startModel(tooLarge, tooLarge, reply("bog"));
    expect((await createVectors({ url, model: "small" }).embed(["bog ".repeat(5000)])).vectors[0]).toBeDefined();
    expect(requests.at(-1)?.text.length).toBeLessThan(1000);
  });

  it("gets a shorter text after it has refused a long one", async () => {
    const { url, requests } = await startModel({ status: 400, body: { error: "too long" } }, reply("bog"));
    const { vectors } = await createVectors({ url, model: "small" }).embed(["bog ".repeat(5000)]);
    expect(vectors[0]).toBeDefined();
    expect(requests.map(({ text }) => Math.ceil(text.length / 1000))).toEqual([2, 1]);
  });

  it.each([
    [{ status: 401, body: {} }, /Check the API key/],
    [{ body: "<html>" }, /not JSON/],
    [{ body: { embeddings: [[1]] } }, /OpenAI-compatible/],
    [{ body: { data: [] } }, /0 embeddings for 1 texts/],
    [{ body: { data: [{ embedding: ["x"] }] } }, /not a list of numbers/],
  ])("that answers %j fails no search", async (answer, message) => {
    const embeddings = { url: (await startModel(answer)).url, model: "small" };
    expect(String((await createVectors(embeddings).embed(["bog"])).error)).toMatch(message);
    expect((await textsOf((await openChat(TURNS, { embeddings })).chat, "bog"))[0]).toBe("Mind the bog");
  });
});

describe("a wrong setting", () => {
  it.each([
    [{ model: "" }, /embeddings.model/],
    [{ model: "small", url: "localhost:11434" }, /embeddings.url .* http:\/\//],
  ])("%j is refused", async (embeddings, message) => {
    await expect(openContext({ embeddings })).rejects.toThrow(message);
  });

  it("of a local model without its library says what to install, and loses no message", async () => {
    const { chat } = await openChat(TURNS, { embeddings: { model: "some/model" } });
    await expect(chat.brief({ query: "bog" })).resolves.toHaveProperty("text");
    await expect(chat.recall("bog")).rejects.toMatchObject({
      code: "EMBEDDINGS_NOT_INSTALLED",
      message: expect.stringContaining("npm install @huggingface/transformers"),
    });
    expect(await chat.info()).toMatchObject({ turns: TURNS.length });
  });
});
