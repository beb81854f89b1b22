import type { RuleReply } from "@cc/core/operations";
import { useState } from "preact/hooks";
import { DialogButton, useBoard } from "../actions.js";
import { EmptyState, Problems, SearchBox, Section } from "../parts.js";
import { matcher } from "../text.js";
import { RuleForm } from "./rule-form.js";
import { RuleList } from "./rule-list.js";

const SECTIONS: [RuleReply["scope"], title: string, empty: string][] = [
  ["project", "For everyone on the project", "None yet. A shared rule is a file in git, so it reaches the team."],
  ["personal", "For you", "None yet. Keep a suggestion or a conversation's rule, and it shows here."],
  ["global", "In all your projects", "None yet. Keep a rule everywhere, and it shows here."],
];

export function RulesView() {
  const { rules, ruleProblems } = useBoard().state;
  const [filter, setFilter] = useState("");
  const add = (
    <DialogButton id="add-rule" look="primary" icon="add" shortcut="n" dialog={<RuleForm />}>
      Add rule
    </DialogButton>
  );
  if (rules.length + ruleProblems.length === 0) {
    return (
      <EmptyState icon="rules" title="No lasting rules yet" remedy={add}>
        These hold in every conversation. Write one, or keep one of your suggestions.
      </EmptyState>
    );
  }
  const matches = matcher(filter);
  const shown = rules.filter((it) => matches([it.id, it.text, it.for, it.guard?.paths, it.guard?.commands].join(" ")));
  return (
    <div class="lasting">
      <div class="view-head">
        <h1 class="grow">Rules that hold in every conversation</h1>
        <SearchBox main label="Search rules" value={filter} onChange={setFilter} />
        {add}
      </div>
      {SECTIONS.map(([scope, title, empty]) => (
        <Section key={scope} title={title}>
          {scope === "project" && <Problems problems={ruleProblems} />}
          <RuleList rules={shown.filter((rule) => rule.scope === scope)}>
            {filter ? "No rule matches." : empty}
          </RuleList>
        </Section>
      ))}
    </div>
  );
}
