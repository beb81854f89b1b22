import { defineCommand } from "../frame/command.js";
import { SCRIPTS, type Topic } from "../frame/completion-scripts.js";
import { usageError } from "../frame/usage-error.js";

export const completionOf = (topics: () => Promise<Topic[]>) =>
  defineCommand({
    about: "Print the script that completes ccx's commands and flags in bash, zsh or fish.",
    args: ["SHELL"],
    examples: [
      "ccx completion bash >> ~/.bashrc",
      "ccx completion zsh >> ~/.zshrc",
      "ccx completion fish > ~/.config/fish/completions/ccx.fish",
    ],
    async run(_, [shell]) {
      const [, write] = Object.entries(SCRIPTS).find(([name]) => name === shell.toLowerCase()) ?? [];
      if (!write) throw usageError(`There is no completion for "${shell}". Name bash, zsh or fish.`);
      return write(await topics());
    },
    show: (lines) => lines,
  });
