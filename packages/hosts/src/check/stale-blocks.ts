import { join } from "node:path";
import { messageOf } from "@cc/base";
import { readText } from "@cc/base/files";
import type { Problem, Rule } from "@cc/core";
import { loadRuleFiles } from "@cc/core/internal";
import type { Environment } from "@cc/settings";
import { runGit } from "../run-git.js";

const TEXT_FILES = ["*.md", "*.mdc", "*.mdx", "*.markdown", "*.txt", "*rules"].map((glob) => `:(icase)${glob}`);

/** The blocks that `ccx rule export` wrote, in whatever file, which no longer hold the project's rules. */
export async function staleBlocks(
  rules: readonly Rule[],
  { root, env, git, staged }: { root: string; env: Environment; git: boolean; staged?: boolean },
): Promise<Problem[]> {
  const { findInstructionFiles, findStaleBlock } = await loadRuleFiles();
  const search = [
    "grep",
    "-lzF",
    "--no-full-name",
    staged ? "--cached" : "--untracked",
    "cc:rules:",
    "--",
    ...TEXT_FILES,
  ];
  const marked = git ? runGit(search, root, env, [0, 1]).split("\0").filter(Boolean) : [];
  return [...new Set([...marked, ...(staged ? [] : findInstructionFiles(root))])].flatMap((file): Problem[] => {
    const text = staged ? runGit(["show", `:./${file}`], root, env, [0, 128]) : readText(join(root, file));
    const message = "The block of rules is out of date.";
    try {
      const line = findStaleBlock(text ?? "", file, rules);
      return line ? [{ kind: "invalid", file, line, message, fix: `Run: ccx rule export ${file}` }] : [];
    } catch (error) {
      const [, line = "1", fix = messageOf(error)] = /:(\d+): (.*)$/.exec(messageOf(error)) ?? [];
      return [{ kind: "unreadable", file, line: Number(line), message: "The block of rules cannot be read.", fix }];
    }
  });
}
