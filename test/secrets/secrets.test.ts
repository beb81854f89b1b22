import { redact } from "@cc/core/internal";
import { describe, expect, it } from "vitest";
import { fill } from "./made-up.js";
import { casesOf, missed, touched } from "./measure.js";

describe("redact", () => {
  it("removes every made-up secret", () => expect(missed("secrets")).toEqual([]));

  it("leaves every look-alike whole", () => expect(touched("look-alikes")).toEqual([]));

  it("changes nothing the second time", () => {
    const once = casesOf("secrets").map(({ text }) => redact(text));
    expect(once.map(redact)).toEqual(once);
  });

  it("finds the same in a longer text with CRLF", () => {
    const left = casesOf("secrets").filter(({ text, values }) => {
      const clean = redact(`Here it is.\n${text}\nThanks!`.replaceAll("\n", "\r\n"));
      return values.some((value) => clean.includes(value)) || !clean.endsWith("Thanks!");
    });
    expect(left).toEqual([]);
  });

  it.each([
    ["mysql -u app -p‹p› shop", "mysql -u app -p[redacted] shop"],
    ["Server=db;Pwd=‹p›;Encrypt=true", "Server=db;Pwd=[redacted];Encrypt=true"],
    ["/v1?access_token=‹a24›&page=2", "/v1?access_token=[redacted]&page=2"],
    ["(the password is ‹p›), so never print it.", "(the password is [redacted]), so never print it."],
    ["<Secret>‹a24›</Secret>", "<Secret>[redacted]</Secret>"],
    ["\x1b[1;31mERROR\x1b[0m\x1b[K bad \x1b[32mgh¦p_‹a36›\x1b(B\x1b[m", "ERROR bad [redacted]"],
    ["\x1b[36mpassword\x1b[39m: \x1b[38;5;208m‹p›\x1b[0m", "password: [redacted]"],
    ["\x1b]8;;https://example.com\x1b\\the docs\x1b]8;;\x07", "the docs"],
  ])("keeps what surrounds %j", (template, clean) => expect(redact(fill(template, 1).text)).toBe(clean));
});
