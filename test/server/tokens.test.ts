import { appendFileSync, chmodSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { addToken, serve, serveBoard } from "@cc/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { apiOf, bearer } from "./api.js";
import { connectClient, TRANSPORTS } from "./connect-client.js";
import { createSandbox, startTestServer } from "./start-test-server.js";

const TOKEN = "a-token-of-enough-length";
const SLOWLY = { timeout: 20_000 };

async function startWithToken() {
  const sandbox = createSandbox();
  const file = sandbox.tokensFile;
  const token = addToken({ file, user: "ci" });
  return { file, token, ...(await startTestServer({ settings: sandbox.settings({ CCX_TOKENS_FILE: file }) })) };
}

function startWithFile(content: string | Uint8Array) {
  const { tokensFile, settings } = createSandbox();
  writeFileSync(tokensFile, content);
  return startTestServer({ settings: settings({ CCX_TOKENS_FILE: tokensFile }) });
}

describe("once tokens are set", () => {
  it("gives a missing or wrong one nothing, on loopback too", async () => {
    const { url, token, file, logs } = await startWithToken();
    const storedHash = /[\da-f]{64}/.exec(readFileSync(file, "utf8"))?.[0];
    const wrong = [{}, bearer(token.slice(0, -1)), bearer(storedHash), { Authorization: `Basic ${token}` }];
    const paths = ["/v1/list_tasks", "/mcp", "/sse/", "/messages/", "/board/state", "/openapi.json"];
    for (const headers of wrong) {
      for (const path of paths) {
        for (const method of ["GET", "POST"]) {
          const response = await fetch(`${url}${path}?token=${token}`, { method, headers });
          expect([path, response.status]).toEqual([path, 401]);
          expect(response.headers.get("www-authenticate")).toMatch(/^Bearer /);
        }
      }
    }
    expect(logs.join()).not.toContain(token.slice(0, -1));
    expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: "ok" });
  });

  it.each(TRANSPORTS)("lets the official client in over %s only with one", async (path) => {
    const { url, token } = await startWithToken();
    await expect(connectClient(url, path)).rejects.toMatchObject({ code: 401 });
    expect(await (await connectClient(url, path, token)).use("list_tasks")).toMatchObject({ failed: false });
  });

  it("refuses a foreign Origin even with one", async () => {
    const { url, token } = await startWithToken();
    const headers = { ...bearer(token), Origin: "https://other.example" };
    expect((await fetch(`${url}/v1/list_tasks`, { method: "POST", headers })).status).toBe(403);
  });

  it("follows the file: a new token works, a typo changes nothing, a removed token stops", async () => {
    const { url, token, file, logs } = await startWithToken();
    const statusOf = async (given: string) => (await apiOf(url, given).post("list_tasks")).status;
    expect(await statusOf(addToken({ file, user: "second" }))).toBe(200);

    appendFileSync(file, "  - [");
    expect([await statusOf(TOKEN), await statusOf(token)]).toEqual([401, 200]);
    expect(logs.join()).toContain("tokens_unchanged");

    writeFileSync(file, `tokens: [{user: ci, token: ${TOKEN}}]`);
    await expect.poll(() => statusOf(token), SLOWLY).toBe(401);
    expect(await statusOf(TOKEN)).toBe(200);

    rmSync(file);
    await expect.poll(() => statusOf(TOKEN), SLOWLY).toBe(401);
  });

  it.each(["", "# "])("stops a token that a faulty edit took out, or commented out with %j", async (mark) => {
    const { url, token, file } = await startWithToken();
    const other = addToken({ file, user: "other" });
    const statusOf = async (given: string) => (await apiOf(url, given).post("list_tasks")).status;
    expect(await statusOf(other)).toBe(200);
    writeFileSync(file, readFileSync(file, "utf8").replace(/sha256: .*/, `[ ${mark && `${mark}$&`}`));
    await expect.poll(() => statusOf(token), SLOWLY).toBe(401);
    expect(await statusOf(other)).toBe(200);
  });
});

describe("the tokens file", () => {
  it.each([
    ["JSON", JSON.stringify({ tokens: [{ user: "ci", token: TOKEN }] }, null, "\t")],
    ["a BOM, CRLF and comments", `\ufeff# Ours\r\ntokens:\r\n  - user: ci # builds\r\n    token: ${TOKEN}\r\n`],
    ["UTF-16", Buffer.from(`\ufefftokens: [{user: ci, token: ${TOKEN}}]`, "utf16le")],
    ["keys in other letter case", `TOKENS:\n  - User: ci\n    Token: ${TOKEN}`],
    ["a number for a name", `tokens: [{user: 1001, token: ${TOKEN}}]`],
  ])("may have %s", async (_, content) => {
    const { url } = await startWithFile(content);
    expect((await apiOf(url, TOKEN).post("list_tasks")).status).toBe(200);
  });

  it.each([
    [`tokens:\n  - user: ci\n   token: ${TOKEN}`, /tokens.yaml:3: not valid YAML/],
    [`tokens:\n  - token: ${TOKEN}`, /tokens.yaml:2: user must be text/],
    ["tokens:\n  - user: ci", /tokens.yaml:2: this entry needs either token or sha256/],
    ["tokens:\n  - {user: ci, token: short}", /token must be 16 or more/],
    [`tokens:\n  - {user: ci, token: ${TOKEN}, namespce: b}`, /:2: "namespce" is no known key. Use user, namespace/],
    [`tokens:\n  - user: ci\n    token: ${TOKEN}\n    Usr: b`, /:4: "Usr" is no known key/],
    [`tokens:\n  - user: a\n    token: ${TOKEN}\n    User: b`, /:4: user is there twice/],
    [`token:\n  - user: a`, /:1: "token" is no known key. Use tokens/],
    [`- {user: a, token: ${TOKEN}}`, /the file must be a map/],
    [`${TOKEN}: ci`, /:1: this is no known key/],
    [`tokens:\n  - {user: a, token: ${TOKEN}}\n  - {user: b, token: ${TOKEN}}`, /:3: an earlier entry has the same/],
    [`tokens: [{user: a, token: ${TOKEN}, root: missing}]`, /missing, is not a folder/],
    [
      `tokens: [{user: a, token: ${TOKEN}}, {user: b, token: ${TOKEN}2, namespace: b, root: shop}]`,
      /one root of its own/,
    ],
  ])("stops the start, quoting no token, when it is %j", async (content, message) => {
    const error = await startWithFile(content).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "INVALID_TOKENS_FILE", message: expect.stringMatching(message) });
    expect(error.message).not.toContain(TOKEN);
  });

  it.each(["", "tokens:\n", "tokens: []\n"])("lets nobody in when it is %j", async (content) => {
    expect((await (await startWithFile(content)).api.post("list_tasks")).status).toBe(401);
  });

  it("stays JSON under that name", () => {
    const file = `${createSandbox().tokensFile}.json`;
    for (const user of ["first", "second"]) addToken({ file, user });
    expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({ tokens: [{ user: "first" }, { user: "second" }] });
  });

  it("gains only a hash from addToken, and keeps its comments", () => {
    const { tokensFile: file, root } = createSandbox();
    writeFileSync(file, "# Ours\n");
    const token = addToken({ file, user: "a: b", namespace: "shop", root });
    const saved = readFileSync(file, "utf8");
    expect(saved).toContain("# Ours");
    expect(saved).not.toContain(token);
    expect(statSync(file).mode & 0o777).toBe(0o600);

    expect(() => addToken({ file, user: "ci", namespace: "blog", root })).toThrow(/one root of its own/);
    expect(readFileSync(file, "utf8")).toBe(saved);
  });
});

describe("without a tokens file", () => {
  async function start(settings = createSandbox().settings()) {
    const { owner, ...server } = await serve({ settings, port: 0 });
    onTestFinished(() => server.close());
    return { ...server, settings, token: owner?.token, file: owner?.file ?? "" };
  }

  it("makes a token that only its owner can read, and keeps it", async () => {
    const { url, token, file, settings } = await start();
    expect((await apiOf(url).post("forget", { all: true })).status).toBe(401);
    expect((await apiOf(url, token).post("list_tasks")).status).toBe(200);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect((await start(settings)).token).toBe(token);
  });

  it.each([(file: string) => chmodSync(file, 0o644), (file: string) => writeFileSync(file, "")])(
    "replaces a token that others could read, or that is damaged",
    async (spoil) => {
      const { token, file, settings } = await start();
      spoil(file);
      const next = await start(settings);
      expect((await apiOf(next.url, token).post("list_tasks")).status).toBe(401);
      expect((await apiOf(next.url, next.token).post("list_tasks")).status).toBe(200);
      expect(statSync(file).mode & 0o777).toBe(0o600);
    },
  );

  it.each(["0.0.0.0", "::", ""])("does not listen on %j", async (host) => {
    await expect(serve({ settings: createSandbox().settings(), host, port: 0 })).rejects.toMatchObject({
      code: "TOKENS_REQUIRED",
    });
  });

  it("the board makes its own", async () => {
    const board = await serveBoard({ settings: createSandbox().settings() });
    onTestFinished(() => board.close());
    const [, token] = board.url.split("#token=");
    expect((await apiOf(board.url).post("list_tasks")).status).toBe(401);
    expect((await apiOf(board.url, token).post("list_tasks")).status).toBe(200);
  });
});
