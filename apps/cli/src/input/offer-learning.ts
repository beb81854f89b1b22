import { logsToLearn, pastLogs } from "@cc/hosts/transcripts";
import { type Lesson, learnFrom } from "../commands/learn.js";
import type { Invocation } from "../frame/invocation.js";
import { count } from "../terminal/phrases.js";
import { confirm } from "./confirm.js";

/** If hosts have logs here that CC has not read: reads them when a person agrees, or else says how. */
export async function offerLearning(call: Invocation, mayAsk: boolean): Promise<{ lesson?: Lesson; step?: string }> {
  const logs = await pastLogs(call.settings.options.root, call.world);
  const { unread } = logs.length > 0 ? await logsToLearn(await call.open(), call.settings, logs) : { unread: [] };
  if (unread.length === 0) return {};
  const found = count(unread.length, "past conversation");
  const question = `Your hosts hold ${found} of this project. CC can store them, redacted,\nand show what you keep telling your agents. Read them now?`;
  if (mayAsk && (await confirm(call.shell, question))) return { lesson: await learnFrom(call, logs) };
  return { step: `Run ccx learn to see what you keep telling your agents, from ${found}.` };
}
