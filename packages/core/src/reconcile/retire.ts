import type { Cut, Entry } from "@cc/context-store";
import { maskedText } from "../rules/entry-text.js";
import { isAbout, overlapOf } from "./compare.js";
import { profileOf } from "./profile.js";
import type { Scene } from "./scene.js";

/** Retires an entry, and with a rule the earlier remarks that would bring its words back. */
export async function retire(
  { ledger, candidates }: Scene,
  entry: Entry,
  action: "replaced" | "withdrawn" | "fulfilled",
  how: { quote?: string; by?: Entry; cut?: Cut },
): Promise<void> {
  const text = maskedText(entry);
  await ledger.change(entry, action, how);
  if (entry.kind !== "rule" || how.cut) return;
  const rule = profileOf(text);
  for (const remark of await candidates.remarksAbout(text)) {
    if (remark.key === how.by?.key || candidates.age(remark) === 0) continue;
    const said = profileOf(maskedText(remark));
    const sameValue = rule.values.some(({ key, open }) => !open && said.values.some((value) => value.key === key));
    const echoes = sameValue
      ? /same|close|unnamed/.test(overlapOf(said, rule))
      : isAbout(rule, said, 1) && isAbout(said, rule, 0.5);
    if (echoes || remark.text.includes(entry.text)) await ledger.change(remark, action, how);
  }
}
