import { describe, expect, it } from "vitest";
import { startModel } from "./loopback-model.test-helper.js";
import { postJson } from "./post-json.js";

const ok = { body: { fine: true } };
const now = { "retry-after-ms": "0" };

describe("postJson", () => {
  it.each([408, 409, 429, 500, 529])("tries again after HTTP %i", async (status) => {
    const model = await startModel({ status, headers: now, body: {} }, ok);
    expect(await postJson(model.url, {})).toEqual({ fine: true });
  });

  it("tries again after a dropped connection", async () => {
    const model = await startModel((response) => response.destroy(), ok);
    expect(await postJson(model.url, {})).toEqual({ fine: true });
  });

  it("gives up after two retries", async () => {
    const model = await startModel({ status: 503, headers: now, body: { error: { message: "Busy" } } });
    await expect(postJson(model.url, {})).rejects.toThrow("HTTP 503 (Busy)");
    expect(model.requests).toHaveLength(3);
  });

  it.each([
    [401, {}, "Check the API key"],
    [404, {}, "Check the URL and the model"],
    [429, { error: { code: "insufficient_quota" } }, "HTTP 429"],
  ])("does not repeat a request that HTTP %i refused for good", async (status, body, message) => {
    const model = await startModel({ status, body });
    await expect(postJson(model.url, {})).rejects.toThrow(message);
    expect(model.requests).toHaveLength(1);
  });

  it("waits as long as Retry-After says", async () => {
    const model = await startModel({ status: 429, headers: { "retry-after": "1" }, body: {} }, ok);
    await postJson(model.url, {});
    const [first, second] = model.requests.map(({ at }) => at);
    expect(Number(second) - Number(first)).toBeGreaterThanOrEqual(950);
  });

  it("does not wait past its deadline for a retry", async () => {
    const model = await startModel({ status: 429, headers: { "retry-after": "3600" }, body: {} });
    await expect(postJson(model.url, {})).rejects.toThrow("HTTP 429");
  });

  it("ends at the deadline when no headers come", async () => {
    const model = await startModel(() => {});
    await expect(postJson(model.url, {}, { timeoutMs: 200 })).rejects.toThrow("within 200 ms");
  });

  it("ends at the deadline when the body stalls", async () => {
    const model = await startModel((response) => response.write("{"));
    await expect(postJson(model.url, {}, { timeoutMs: 500 })).rejects.toThrow("within 500 ms");
  });

  it("refuses a reply that is not JSON, or too long", async () => {
    const model = await startModel({ body: "<html>" });
    await expect(postJson(model.url, {})).rejects.toThrow("not JSON");
    await expect(postJson(model.url, {}, { maxBytes: 3 })).rejects.toThrow("limit of 3 bytes");
  });

  it("carries no key through a redirect", async () => {
    const other = await startModel(ok);
    const model = await startModel({ status: 307, headers: { location: other.url }, body: {} });
    await expect(postJson(model.url, {})).rejects.toThrow("Redirects are not followed");
    expect(other.requests).toEqual([]);
  });

  it("keeps keys out of its errors", async () => {
    const model = await startModel({ status: 401, body: { error: "Bad keys header-secret, query-secret" } });
    const request = postJson(`${model.url}/?key=query-secret`, {}, { headers: { "x-api-key": "header-secret" } });
    await expect(request).rejects.toThrow("Bad keys [redacted], [redacted]");
  });
});
