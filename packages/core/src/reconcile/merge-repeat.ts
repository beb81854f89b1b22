import type { Entry } from "@cc/context-store";
import type { Statement } from "@cc/intent";
import { maskedText } from "../rules/entry-text.js";
import { isRepeat } from "./compare.js";
import { profileOf } from "./profile.js";
import type { Reading } from "./reading.js";
import type { MessageScene } from "./scene.js";

const OTHER_SESSIONS_RULES = 300;

/** Merges a statement into a rule that says the same. Saying a rule in a second session makes it personal. */
export async function mergeRepeat(scene: MessageScene, statement: Statement, reading: Reading): Promise<boolean> {
  const { ledger, candidates, stored } = scene;
  const { text } = statement;
  const same = (words: string) => words === text || isRepeat(profileOf(text), profileOf(words));
  if (scene.projectRules.some(same)) return true;
  const matches = (rule: Entry) =>
    rule.origin === "user" && !(rule.details.temporary && !reading.temporary) && same(maskedText(rule));
  let rule = (await candidates.rulesNear(text)).find(matches);
  let lasts = statement.permanent;
  if (!rule && !reading.temporary && statement.lasting >= 0.35) {
    const others = await stored.entries({
      from: "user",
      kind: "rule",
      active: true,
      order: "newest",
      limit: OTHER_SESSIONS_RULES,
    });
    rule = others.find((other) => other.scope === "session" && other.session !== scene.session && matches(other));
    lasts = true;
  }
  if (!rule) return false;
  await ledger.change(rule, "repeated", { quote: text });
  if (lasts && rule.scope === "session" && !rule.details.temporary) await ledger.change(rule, "kept", { quote: text });
  if (lasts) candidates.add(rule);
  await scene.keep(statement, "remark", { repeatOf: rule.id });
  return true;
}

/** A doubtful rule that the user says a second time is a rule. */
export async function earlierDoubt(
  { candidates }: MessageScene,
  { text, lasting }: Statement,
): Promise<Entry | undefined> {
  if (lasting < 0.35) return undefined;
  return (await candidates.remarksAbout(text)).find(
    (remark) =>
      (remark.details.lasting ?? 0) >= 0.35 &&
      !remark.details.repeatOf &&
      candidates.age(remark) > 0 &&
      isRepeat(profileOf(text), profileOf(maskedText(remark))),
  );
}
