import type { Brief } from "@cc/core";
import { count, SearchBox, Section } from "../parts.js";

/** A line that opens with a label, such as "Goal:". */
const LABEL = /^([A-Z][a-z ]{1,30}:)/;

interface BriefPanelProps {
  brief: Brief;
  query: string;
  onQuery(query: string): void;
}

export function BriefPanel({ brief, query, onQuery }: BriefPanelProps) {
  return (
    <Section title="Brief">
      <div class="panel">
        <div class="spread panel-head">
          <span class="muted">What the agent gets: {count(brief.tokens, "token")}</span>
          <SearchBox label="Try a query" value={query} onChange={onQuery} />
        </div>
        {brief.text ? (
          <pre class="brief">
            {brief.text.split(/(?<=\n)/).map((line) => {
              const label = LABEL.exec(line)?.[1] ?? "";
              return (
                <span key={line}>
                  <b>{label}</b>
                  {line.slice(label.length)}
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
