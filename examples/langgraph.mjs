// CC with LangGraph: a node observes the thread and gives the model the brief, here in a user's second thread.
// After `npm run build`: node examples/langgraph.mjs
import { SystemMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { openContext } from "cc-context";

// Stands in for a provider's model, such as ChatAnthropic.
const model = new FakeListChatModel({ responses: ["On it."] });
const cc = await openContext();
let system = "";

const graph = new StateGraph(MessagesAnnotation)
  .addNode("agent", async ({ messages }, { configurable }) => {
    const session = cc.session(String(configurable?.thread_id), { user: "owner" });
    // A message whose id is known changes nothing, so the latest ones can be passed every time.
    const spoken = messages.slice(-4).filter(({ type, text }) => (type === "human" || type === "ai") && text.trim());
    /** @type {import("cc-context").Message[]} */
    const turns = spoken.map(({ id, type, text }) => ({ id, role: type === "human" ? "user" : "assistant", text }));
    await session.observe(turns);
    system = `You are a coding agent.\n\n${(await session.brief()).text}`;
    return { messages: [await model.invoke([new SystemMessage(system), ...messages])] };
  })
  .addEdge(START, "agent")
  .compile({ checkpointer: new MemorySaver() });

for (const [thread_id, content = ""] of [
  ["monday", "I want to make the pre-order page load faster. Never restart the production server."],
  ["monday", "What does the log say?"],
  ["tuesday", "The checkout page is down."],
]) {
  await graph.invoke({ messages: [{ role: "user", content }] }, { configurable: { thread_id } });
}
await cc.close();
console.log(`The last system text:\n\n${system}`);
