import { CcError } from "@cc/base";
import { z } from "zod";
import { defineOperation, reads } from "../operation.js";
import { chooseSession } from "./choose-session.js";
import { filledText, scope } from "./schemas.js";

export const checkAction = defineOperation({
  name: "check_action",
  description: "Which rules' guards would stop a command or a write. Nothing is run. ok is false if one denies it.",
  input: z.strictObject({
    command: filledText.optional().describe("A command line"),
    paths: z.array(filledText).optional().describe("Files to write or delete"),
    cwd: filledText.optional().describe("Where they start from. Default: the project's root"),
    shell: z.enum(["bash", "powershell"]).optional(),
    session_id: filledText.optional(),
  }),
  output: z.object({
    session_id: z.string(),
    ok: z.boolean(),
    verdicts: z.array(
      z.object({
        decision: z.enum(["deny", "ask"]),
        match: z.string(),
        rule: z.object({ id: z.string(), text: z.string(), scope }),
      }),
    ),
  }),
  annotations: reads,
  async handler({ session_id, ...action }, scope) {
    if (!action.command && !action.paths?.length)
      throw new CcError("INVALID_INPUT", "Give a command or paths to check.");
    const session = await chooseSession(scope, session_id);
    const verdicts = (await session.check(action)).map(({ decision, match, rule: { id, text, scope } }) => ({
      decision,
      match,
      rule: { id, text, scope },
    }));
    return { session_id: session.id, ok: verdicts.every(({ decision }) => decision !== "deny"), verdicts };
  },
});
