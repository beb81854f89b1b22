import type { RuleReply } from "@cc/core/operations";
import { EmptyState, Section } from "../parts.js";
import { RuleList } from "./rule-list.js";

export function RulesView({ rules }: { rules: RuleReply[] }) {
  if (rules.length === 0) {
    return (
      <EmptyState icon="rules" title="No lasting rules yet" command='ccx rule add "Never push to main"'>
        These hold in every conversation. Open a conversation to keep one of its rules for yourself or share it with the
        project, or write a new one.
      </EmptyState>
    );
  }
  const within = (wanted: RuleReply["scope"]) => rules.filter(({ scope }) => scope === wanted);
  return (
    <div class="lasting">
      <h1>Rules that hold in every conversation</h1>
      <Section title="For everyone on the project">
        <RuleList rules={within("project")}>None yet. A shared rule is a file in git, so it reaches the team.</RuleList>
      </Section>
      <Section title="For you">
        <RuleList rules={within("personal")}>None yet. Keep a conversation's rule and it shows here.</RuleList>
      </Section>
    </div>
  );
}
