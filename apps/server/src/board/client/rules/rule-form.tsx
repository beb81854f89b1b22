import type { RuleReply } from "@cc/core/operations";
import { useRef } from "preact/hooks";
import { ApiError, call } from "../api.js";
import { Field, Form, itemsOf } from "../form.js";
import { changeRule, lastSuccessor } from "./rule-changes.js";

const LASTING = {
  personal: "For me, in this project",
  global: "For me, in all projects",
  project: "For everyone, in git",
};

interface RuleFormProps {
  session?: string;
  /** The rule to edit, or the words that a new one starts from. */
  rule?: RuleReply;
  text?: string;
}

export function RuleForm({ session, rule, text = "" }: RuleFormProps) {
  const newest = useRef(rule?.id);
  const read = (it?: RuleReply) => ({
    text: it?.text ?? text,
    scope: (it?.scope ?? (session ? "session" : "personal")) as string,
    for: it?.for?.join("\n") ?? "",
    until: it?.until?.slice(0, 10) ?? "",
    paths: it?.guard?.paths.join("\n") ?? "",
    commands: it?.guard?.commands.join("\n") ?? "",
    required: it?.require_commands?.join("\n") ?? "",
  });

  async function checkUnchanged(item: RuleReply) {
    const { rules } = await call<{ rules: RuleReply[] }>("list_rules", { session_id: session });
    const now = rules.find(({ id }) => id === item.id);
    if (now && JSON.stringify(read(now)) === JSON.stringify(read(item))) return;
    newest.current = now ? item.id : await lastSuccessor(item.id, session);
    throw new ApiError(409, "This rule was withdrawn elsewhere while you were editing.", "VERSION_CONFLICT");
  }

  return (
    <Form
      title={rule ? "Edit rule" : "Add rule"}
      item={rule}
      find={({ rules }) => rules.find(({ id, status }) => id === newest.current && status === "active")}
      read={read}
      save={({ item, values, edits }) =>
        async () => {
          if (item) await checkUnchanged(item);
          const guarded = edits.paths !== undefined || edits.commands !== undefined;
          const changes = await changeRule(
            {
              ...(item ? { action: "replace", id: item.id } : { action: "add", scope: values.scope }),
              text: values.text,
              guard: guarded ? { paths: itemsOf(values.paths), commands: itemsOf(values.commands) } : undefined,
              for: edits.for === undefined ? undefined : itemsOf(edits.for),
              until: edits.until === "" ? "never" : edits.until,
              require_commands: edits.required === undefined ? undefined : itemsOf(edits.required),
            },
            session,
          );
          const made = changes.findLast(({ action }) => action === "added");
          return { text: made || item ? "The rule is saved." : "That rule is in force.", focus: `rule-${made?.id}` };
        }}
    >
      {(bind) => (
        <>
          <Field
            label="Rule"
            hint="The agent gets these very words."
            rows={3}
            single
            required
            autofocus
            {...bind("text")}
          />
          {!rule && (
            <Field
              label="Scope"
              options={session ? { session: "In this conversation", ...LASTING } : LASTING}
              {...bind("scope")}
            />
          )}
          <div class="pair">
            <Field
              label="For files"
              hint="One glob a line. Blank: all."
              rows={1}
              code
              placeholder="src/db/**"
              {...bind("for")}
            />
            <Field label="End date" hint="The last day on which it holds." type="date" {...bind("until")} />
            <Field label="Deny paths" hint="Files not to write, one glob a line." rows={1} code {...bind("paths")} />
            <Field label="Deny commands" hint="Commands not to run, one a line." rows={1} code {...bind("commands")} />
          </div>
          <Field
            label="Require commands"
            hint="What to run after edits, one a line."
            rows={1}
            code
            {...bind("required")}
          />
        </>
      )}
    </Form>
  );
}
