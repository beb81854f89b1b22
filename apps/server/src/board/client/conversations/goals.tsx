import type { Conversation } from "../../board-state.js";
import { type Action, ActionButton, DialogButton } from "../actions.js";
import { Field, Form } from "../form.js";
import { List, Section } from "../parts.js";
import { changeRule } from "../rules/rule-changes.js";

type Goal = Conversation["goals"][number];

export function Goals({ goals, session }: { goals: Goal[]; session: string }) {
  const finish =
    ({ id }: Goal): Action =>
    async () => {
      await changeRule({ action: "done", id }, session);
      const undo = () =>
        changeRule({ action: "restore", id }, session).then(() => ({ text: "The goal is open again." }));
      return { text: "The goal is finished.", undo, focus: "set-goal" };
    };
  const set = (
    <DialogButton id="set-goal" dialog={<GoalForm session={session} />}>
      Set goal
    </DialogButton>
  );
  return (
    <Section title="Goal" tools={set}>
      <div class="panel">
        <List items={goals} page={3} class="divided">
          {(goal) => (
            <li key={goal.id} class="goal">
              <q id={`goal-${goal.id}`} class="grow clamp">
                {goal.text}
              </q>
              <DialogButton look="quiet" label="Edit goal" dialog={<GoalForm session={session} goal={goal} />}>
                Edit
              </DialogButton>
              <ActionButton look="quiet" label="Finish goal" aria-describedby={`goal-${goal.id}`} action={finish(goal)}>
                Finish
              </ActionButton>
            </li>
          )}
        </List>
        {goals.length === 0 && <p class="hint">No goal is open.</p>}
      </div>
    </Section>
  );
}

function GoalForm({ session, goal }: { session: string; goal?: Goal }) {
  return (
    <Form
      title={goal ? "Edit goal" : "Set goal"}
      item={goal}
      read={(it) => ({ text: it?.text ?? "" })}
      save={({ values: { text } }) =>
        async () => {
          await changeRule({ action: goal ? "replace" : "goal", id: goal?.id, text }, session);
          return { text: "The goal is set.", focus: "set-goal" };
        }}
    >
      {(bind) => (
        <Field label="Goal" hint="What you are working towards." rows={2} single required autofocus {...bind("text")} />
      )}
    </Form>
  );
}
