import { describe, expect, it } from "vitest";
import type { Statement, StatementKind } from "../types.js";
import { applyClaims } from "./apply-verdict.js";

const said = (kind: StatementKind, start: number, lasting = 0.7): Statement => ({
  text: "x".repeat(20),
  start,
  end: start + 20,
  sentence: 0,
  kind,
  sure: true,
  lasting,
  salience: lasting,
  revises: 0,
  permanent: false,
});

/** The statements after a confident model has given one label to the first `end` characters. */
function afterClaim(statements: Statement[], kind: StatementKind, end = 20) {
  const claim = { quote: "", kind, revises: false, permanent: false, start: 0, end };
  const verdict = { intents: ["UNCLEAR"], confidence: "high" as const, reason: "" };
  return applyClaims(statements, [claim], verdict).map(({ kind, sure }) => (sure ? kind : `${kind}?`));
}

describe("when the model and the offline classifier clash", () => {
  it("a rule becomes unsure", () => {
    expect(afterClaim([said("rule", 0)], "request")).toEqual(["rule?"]);
  });

  it("a rule beyond doubt stays pinned", () => {
    expect(afterClaim([said("rule", 0, 0.97)], "request")).toEqual(["rule"]);
  });

  it("a goal that the model calls a request stays", () => {
    expect(afterClaim([said("goal", 0)], "request")).toEqual(["goal"]);
  });

  it("a question becomes no rule", () => {
    expect(afterClaim([said("question", 0)], "rule")).toEqual(["question"]);
  });

  it("one label for two statements overrules neither", () => {
    expect(afterClaim([said("request", 0), said("rule", 20)], "request", 40)).toEqual(["request", "rule"]);
    expect(afterClaim([said("request", 0), said("rule", 20)], "rule", 40)).toEqual(["request", "rule"]);
  });
});
