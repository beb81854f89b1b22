import { expect, it } from "vitest";
import { createRateLimiter } from "./rate-limiter.js";

it("lets a minute's requests through at once, then one as each is earned", () => {
  let now = 0;
  const limit = createRateLimiter(3, () => now);
  expect([limit("a"), limit("a"), limit("a"), limit("a"), limit("b")]).toEqual([0, 0, 0, 20, 0]);
  now = 15_000;
  expect(limit("a")).toBe(5);
  now = 20_000;
  expect([limit("a"), limit("a")]).toEqual([0, 20]);
});

it("saves up no more than a minute's requests", () => {
  let now = 0;
  const limit = createRateLimiter(2, () => now);
  limit("a");
  now = 3_600_000;
  expect([limit("a"), limit("a"), limit("a")]).toEqual([0, 0, 30]);
});

it("takes 0 as no limit", () => {
  const limit = createRateLimiter(0);
  expect([limit("a"), limit("a")]).toEqual([0, 0]);
});
