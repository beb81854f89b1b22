import { z } from "zod";
import { defineOperation, writes } from "../operation.js";
import { chooseSession } from "./choose-session.js";

const anySession = (scope: Parameters<typeof chooseSession>[0]) =>
  chooseSession({ ...scope, caller: { ...scope.caller, guessSession: false } }, undefined);

// A caller may be remote, so neither takes a path of its choice.

const importRules = defineOperation({
  name: "import_rules",
  description:
    "Read the project's AGENTS.md, CLAUDE.md and the like. Their rules become suggestions that no brief shows until they are kept.",
  input: z.strictObject({}),
  output: z.object({ files: z.array(z.object({ file: z.string(), found: z.int(), added: z.int() })) }),
  annotations: writes,
  handler: async (_, scope) => (await anySession(scope)).importRules(),
});

const exportRules = defineOperation({
  name: "export_rules",
  description: "Keep the project's rules in a marked block of an instruction file, and touch nothing else in it.",
  input: z.strictObject({
    file: z
      .enum(["AGENTS.md", "CLAUDE.md", "GEMINI.md", "QWEN.md", ".cursorrules", ".github/copilot-instructions.md"])
      .optional(),
  }),
  output: z.object({ file: z.string(), rules: z.int(), changed: z.boolean() }),
  annotations: writes,
  handler: async ({ file }, scope) => (await anySession(scope)).exportRules(file),
});

export const ruleFileOperations = [importRules, exportRules];
