import type { Brief } from "@cc/core";
import { DialogButton } from "../actions.js";
import type { Bound } from "../form.js";
import { SearchBox, Section } from "../parts.js";
import { RuleForm } from "../rules/rule-form.js";
import { count } from "../text.js";

/** A line that opens with a label, such as "Goal:". */
const LABEL = /^([A-Z][a-z ,;]{1,70}:)/;

export function BriefPanel({ brief, session, query }: { brief: Brief; session: string; query: Bound<string> }) {
  const lines = brief.text.split(/(?<=\n)/);
  // Each item is one line, and the remarks follow their heading in order.
  const remarks = brief.items.filter(({ kind }) => kind === "remark");
  const firstRemark = lines.findIndex((line) => line.startsWith("Also said")) + 1;
  return (
    <Section title="Brief">
      <div class="panel">
        <div class="spread wrap panel-head">
          <span class="muted">What the agent gets: {count(brief.tokens, "token")}</span>
          <SearchBox label="Try a query" {...query} />
        </div>
        {brief.text ? (
          <pre class="brief">
            {lines.map((line, index) => {
              const label = LABEL.exec(line)?.[1] ?? "";
              const remark = remarks[index - firstRemark];
              return (
                <span key={line} class="brief-line">
                  <span id={remark && `remark-${remark.id}`}>
                    <b>{label}</b>
                    {line.slice(label.length)}
                  </span>
                  {remark && (
                    <DialogButton
                      icon="add"
                      label="Make a rule"
                      aria-describedby={`remark-${remark.id}`}
                      dialog={<RuleForm session={session} text={remark.text} />}
                    />
                  )}
                </span>
              );
            })}
          </pre>
        ) : (
          <p class="hint">There is nothing to tell the agent yet.</p>
        )}
      </div>
    </Section>
  );
}
