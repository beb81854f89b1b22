import type { Context } from "@cc/core";

const steps = (...names: string[]) => names.map((name) => ({ name }));
const task = (milestone_id: string, name: string, goal: string, rest = {}) => ({
  op: "task.add",
  milestone_id,
  name,
  goal,
  ...rest,
});
const step = (task_id: string, step_id: string, step_status: string) => ({
  op: "task.step",
  task_id,
  step_id,
  step_status,
});

const PLAN = [
  {
    op: "context.set",
    vision: "A checkout that a first-time buyer finishes in under a minute",
    sketch: "## Parts\n\n- **web**: the checkout page\n- **api**: orders and `webhooks`",
  },
  { op: "milestone.add", name: "Cart", status: "done" },
  { op: "milestone.add", name: "Payments", status: "active" },
  { op: "milestone.add", name: "Receipts" },
  task("M1", "Keep the cart across devices", "A signed-in buyer sees one cart everywhere", { status: "done" }),
  task("M1", "Show tax and shipping up front", "The total never changes at the last step", { status: "done" }),
  task("M2", "Card form with inline errors", "A typo is caught before the buyer pays", { status: "done" }),
  task("M2", "Handle payment webhooks", "An order is marked paid exactly once, however often the provider calls.", {
    status: "active",
    depends_on: ["T003"],
    steps: [
      { name: "Verify the signature", acceptance: "A changed body gets 400" },
      { name: "Store each event once", acceptance: "A repeat changes nothing" },
      { name: "Retry failed handlers", acceptance: "Five tries, with growing pauses" },
      { name: "Alert on dead events" },
    ],
  }),
  task("M2", "Wallet buttons on phones", "One tap pays", {
    status: "active",
    steps: steps("Detect the wallet", "Confirm the payment sheet", "Fall back to the card form"),
  }),
  task("M2", "Save cards for next time", "A returning buyer types nothing", {
    steps: steps("Ask for consent", "List saved cards"),
  }),
  task("M2", "Refunds from the order page", "Support refunds without the provider's site", {
    depends_on: ["T004"],
    priority: "high",
    labels: ["support"],
  }),
  task("M3", "Email the receipt", "It arrives within a minute", { depends_on: ["T004"] }),
  task("M3", "Invoice as PDF", "A business buyer can download one", {
    steps: steps("Lay out the page", "Number invoices", "Add the link"),
  }),
  step("T004", "S1", "done"),
  step("T004", "S2", "done"),
  step("T004", "S3", "in_progress"),
  step("T005", "S1", "done"),
  step("T005", "S2", "in_progress"),
  { op: "note.add", content: "The provider sends events out of order. Compare their timestamps." },
  { op: "note.add", content: "Amounts are whole cents everywhere." },
  { op: "reference.add", url: "https://payments.example/docs/webhooks", note: "Event types and the retry schedule" },
  { op: "presence.set", agent_id: "backend", status: "Writing the retry queue" },
  { op: "presence.set", agent_id: "frontend", status: "Testing the payment sheet" },
];

const CONVERSATIONS = {
  receipts: ["I want to design the receipt email for the shop.", "Keep it readable without images."],
  wallets: ["We need wallet payments on the mobile checkout page.", "Don't add any new dependencies."],
  checkout: [
    "I want to add card payments to the shop's checkout.",
    "Don't touch the legacy folder.",
    "The limit is 200 rows per page.",
    "The staging box listens on port 8443.",
    "the retry fails, and amounts are in cents everywhere\n\nTypeError: amount is not a number\n    at charge (src/pay.ts:12:5)\n    at retry (src/queue.ts:40:9)",
    "Make it 50 rows per page.",
    "Always run the tests before you commit.",
  ],
};

/** Fills a project with an invented shop: a plan under way, three conversations and two lasting rules. */
export async function seedDemo(cc: Context, user: string): Promise<void> {
  const call = (name: string, input: object) => cc.call(name, input, { user });
  await call("commit_updates", { ops: PLAN });
  await call("claim_task", { agent_id: "backend", task_id: "T004" });
  await call("claim_task", { agent_id: "frontend", task_id: "T005", lease_seconds: 1500 });

  const guard = { commands: ["git push --force"] };
  await call("change_rule", { action: "add", scope: "project", text: "Never force-push to main", guard });
  await call("change_rule", { action: "add", scope: "personal", text: "Explain a change before you make it" });
  for (const [session_id, messages] of Object.entries(CONVERSATIONS)) {
    for (const text of messages) {
      await call("observe", { session_id, text });
      await call("observe", { session_id, role: "assistant", text: "Noted, and the tests still pass." });
    }
  }
}
