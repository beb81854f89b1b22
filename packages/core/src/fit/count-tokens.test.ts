import { expect, it } from "vitest";
import { estimateTokens } from "../estimate-tokens.js";
import { countTokens } from "./count-tokens.js";

const bytes = (length: number) => Buffer.alloc(length, "word ");
const base64 = (length: number) => bytes(length).toString("base64");
const png = { type: "image", source: { type: "base64", media_type: "image/png", data: base64(900_000) } };

it.each([
  ["a linked picture", { type: "image_url", image_url: { url: "https://example.com/a.png" } }, 1000],
  ["a picture in a tool's result", { type: "tool_result", content: [png] }, 1600],
  [
    "a picture in an AI SDK result",
    {
      type: "tool-result",
      output: {
        type: "content",
        value: [{ type: "file", mediaType: "image/png", data: { type: "data", data: bytes(900_000) } }],
      },
    },
    1600,
  ],
  [
    "a screenshot",
    {
      type: "computer_call_output",
      output: { type: "computer_screenshot", image_url: `data:image/png;base64,${base64(900_000)}` },
    },
    1600,
  ],
  ["a PDF", { type: "input_file", file_data: `data:application/pdf;base64,${base64(500_000)}` }, 20_000],
  ["a text document", { type: "document", source: { type: "text", data: "word ".repeat(8000) } }, 10_000],
  ["an encoded text file", { type: "file", mediaType: "text/plain", data: base64(40_000) }, 10_000],
  ["a listing that speaks of files", { type: "json", value: [{ type: "file", url: "a" }] }, 7],
  ["encrypted reasoning", { type: "reasoning", summary: [], encrypted_content: "x".repeat(6000) }, 1000],
  [
    "thinking, without its signature",
    { type: "thinking", thinking: "word ".repeat(800), signature: "x".repeat(5000) },
    1000,
  ],
])("counts %s", (_, part, tokens) => {
  expect(countTokens(part, estimateTokens) / tokens).toBeCloseTo(1, 1);
});
