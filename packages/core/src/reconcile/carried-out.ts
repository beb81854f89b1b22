import type { SessionWriter, Turn } from "@cc/context-store";
import { Ledger } from "../rules/ledger.js";

const REPORTS_DONE =
  /^(?:ok(?:ay)?\W+|sure\W+)?(?:all )?(?:done|finished|completed|fixed|added|renamed|removed|updated|created|implemented|i(?:['’]ve| have)? (?:\w+ed|made|written|wrote|run|ran|built|set))\b|\b(?:is|are) (?:now )?(?:done|fixed|complete)\b|(?:完了|修正|追加|変更|実装|対応|削除|作成)(?:いた)?しました|已经?(?:完成|修|添加|改|删除|实现|创建)|(?:完成|[改做修写]好)了/i;

/** When the assistant reports work as done, the one-off requests of the user's last message are fulfilled. */
export async function markCarriedOut(stored: SessionWriter, reply: Turn): Promise<void> {
  if (reply.turn === 0 || !REPORTS_DONE.test(reply.text.slice(0, 300).trim())) return;
  const [asked] = await stored.turns({ last: 1, role: "user" });
  const ledger = new Ledger(stored, { origin: "agent", at: reply.at, address: reply.address });
  const said = asked ? await stored.entries({ kind: "remark", active: true, addresses: [asked.address] }) : [];
  // Among several clauses, one may be a rule that the classifier missed. A lone one is what was done.
  const mostLasting = said.length === 1 ? 0.25 : 0.08;
  for (const entry of said) {
    const { statement, lasting = 0 } = entry.details;
    if (statement === "request" && lasting < mostLasting) await ledger.change(entry, "fulfilled");
  }
}
