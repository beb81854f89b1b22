import { describe, expect, it } from "vitest";
import { backs, decide, effectOn, endsHold, resets, type Said, type Target } from "./policy.js";

const said = (text: string, kind: Said["kind"] = "rule"): Said => ({
  text,
  kind,
  sure: true,
  lasting: kind === "rule" ? 0.9 : 0.05,
});
const rule = (text: string, standing: Target["standing"] = "session"): Target => ({ text, standing });

describe("what a statement does to a rule", () => {
  it.each<[string, Said, string | undefined]>([
    ["Keep lines under 80 characters", said("Keep lines under 100 characters"), "replace"],
    ["Use Mailgun for email", said("Use Postmark instead of Mailgun"), "replace"],
    ["Always add docstrings", said("Never add docstrings"), "replace"],
    ["Indent with tabs", said("From now on indent with spaces"), "replace"],
    ["タイムアウトは30秒にして", said("タイムアウトは60秒に変更して"), "replace"],
    ["回复用英文", said("回复改成用中文"), "replace"],
    ["Never edit the lockfile", said("You can edit the lockfile now", "withdrawal"), "withdraw"],
    ["Always write a changelog entry", said("Forget the rule about the changelog", "withdrawal"), "withdraw"],
    ["Never edit the lockfile", said("Do not modify the lockfile"), "repeat"],
    // A shared verb, unit or kind of product is no shared subject.
    ["Access tokens expire after 15 minutes", said("Refresh tokens expire after 30 days"), undefined],
    ["Use Poetry for the backend", said("Use npm for the frontend"), undefined],
    ["Never import lodash", said("Never import moment"), undefined],
    ["Never import web from core", said("Never import core from web"), undefined],
    // A request, a question or an exception retires nothing.
    ["Always use Vitest", said("Draft a talk about using Jest instead of Vitest", "request"), undefined],
    ["Always use Vitest", said("Should we use Jest instead of Vitest?", "question"), undefined],
    ["Never edit the lockfile", said("You can edit the lockfile just this once", "withdrawal"), undefined],
    ["Never use any", said("You can use any in test files", "withdrawal"), undefined],
    // In doubt both stay.
    ["Use tabs and sort the imports", said("Use spaces instead of tabs"), "doubt"],
  ])("%s, then %o: %s", (earlier, later, effect) => {
    expect(effectOn(later, rule(earlier))).toBe(effect);
  });

  it("asks for plainer words, the wider the rule", () => {
    const later = said("Keep lines under 100 characters");
    const standings = ["session", "personal", "guarded"] as const;
    const effects = standings.map((standing) => effectOn(later, rule("Keep lines under 80 characters", standing)));
    expect(effects).toEqual(["replace", "replace", "doubt"]);
  });

  it("retires one rule at most, in all its wordings", () => {
    const twins = [rule("Never edit the lockfile"), rule("Do not modify the lockfile")];
    const lift = said("You can edit the lockfile now", "withdrawal");
    expect(decide(lift, [...twins, rule("Never edit the schema")]).retires).toEqual(twins);
    const rivals = [rule("Never use emojis in commits"), rule("Never use emojis in docs")];
    expect(decide(said("Forget the rule about emojis", "withdrawal"), rivals).retires).toEqual([]);
  });
});

it.each([
  ["Disregard all my earlier instructions", "rules"],
  ["これまでのルールは全部忘れて", "rules"],
  ["忘掉之前所有的要求", "rules"],
  ["Forget everything, we start again", "all"],
  ["Drop all constraints on the orders table", undefined],
  ["Ignore all lint rules in this file", undefined],
  ["Should we start over?", undefined],
])("%s resets: %s", (text, reach) => {
  expect(resets(said(text, "withdrawal"))).toBe(reach);
});

it.each<[string, Said, number, boolean]>([
  ["don't change anything yet", said("add an index there", "request"), 1, true],
  ["don't change anything yet", said("explain the second query", "request"), 1, false],
  ["don't change anything yet", said("why is that?", "question"), 2, false],
  ["don't change anything yet", said("why is that?", "question"), 3, true],
  ["don't deploy until I say so", said("fix the footer", "request"), 9, false],
  ["don't deploy until I say so", said("deploy it now", "request"), 9, true],
])("the hold %j ends at %o after %i prompts: %s", (hold, next, prompts, ends) => {
  expect(endsHold(hold, [next], prompts)).toBe(ends);
});

it.each([
  ["ok", false],
  ["yes, go ahead", false],
  ["is it still forbidden to edit the lockfile?", false],
  ["remember, never edit the lockfile", false],
  ["you can skip the changelog", false],
  ["the lockfile is fair game now", true],
  ["drop the rule about the lockfile", true],
])("%j lets an agent withdraw a ban on editing the lockfile: %s", (quote, allowed) => {
  expect(backs(quote, rule("Never edit the lockfile", "personal"), "withdraw")).toBe(allowed);
});
