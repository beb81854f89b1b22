import type { Conditions } from "../types.js";

/** As Markdown's code, so that no sign in it is read as anything else. */
const code = (text: string) => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``);

/** One phrase for each condition, as a brief, a list and an instruction file show them. */
export function describeConditions({ for: globs, until, requireCommands }: Conditions): string[] {
  return [
    globs && `for ${globs.map(code).join(", ")}`,
    until && `until ${until.replace(/T(\d\d:\d\d).*/, " $1 UTC")}`,
    requireCommands && `after edits, run ${requireCommands.map(code).join(" and ")}`,
  ].flatMap((phrase) => phrase ?? []);
}
