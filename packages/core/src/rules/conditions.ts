// When a rule applies: to which files, until when, and what it asks to be run.
import { CcError } from "@cc/base";
import { globFault, type ProjectRule, readUntil, splitPatterns } from "@cc/project-context";
import { CONDITIONS } from "../arguments.js";
import { admitText } from "../observe/check-message.js";
import type { Conditions } from "../types.js";
import { checkArguments, invalid } from "../validate.js";

const NEVER = "never";
const MOST = 100;
const LONGEST_COMMAND = 1000;

export function checkGlobs(name: string, globs: string[]): string[] {
  const fault = globFault(globs);
  if (fault) throw new CcError("INVALID_INPUT", `${name}: ${fault.message} ${fault.fix}`);
  return globs;
}

function checkUntil(until: string, now: Date): string {
  const read = until.trim().toLowerCase() === NEVER ? NEVER : readUntil(until, now);
  if (read) return read;
  throw invalid(
    "until",
    "a day such as 2027-01-31, a time such as 2027-01-31 18:00, or a span such as 12h, 7d or 2w",
    until,
  );
}

/** Only those that the request names. */
export function checkConditions(request: Conditions, now: Date): Conditions | undefined {
  const { for: globs, until, requireCommands: commands } = checkArguments("The request", request, CONDITIONS);
  if (!globs && !until && !commands) return undefined;
  if ([globs, commands].some((list = []) => list.length > MOST || list.some((it) => it.length > LONGEST_COMMAND)))
    throw new CcError("LIMIT_EXCEEDED", "A rule takes up to 100 globs and 100 commands, of 1,000 characters each.");
  return {
    ...(globs && {
      for: checkGlobs(
        "for",
        globs.flatMap((it) => splitPatterns(it)),
      ),
    }),
    ...(until && { until: checkUntil(until, now) }),
    ...(commands && { requireCommands: commands.map((it) => admitText("A command", it).trim()) }),
  };
}

/** The later of each, without those that were lifted. `undefined` when none is left. */
export function mergeConditions(...layers: (Conditions | undefined)[]): Conditions | undefined {
  const { for: globs, until, requireCommands }: Conditions = Object.assign({}, ...layers);
  const merged = {
    ...(globs?.length && { for: globs }),
    ...(until && until !== NEVER && { until }),
    ...(requireCommands?.length && { requireCommands }),
  };
  return Object.keys(merged).length > 0 ? merged : undefined;
}

/** As fields of an edit to a rule's file. */
export function conditionFields({ for: globs, until, requireCommands }: Conditions = {}) {
  return { for: globs, until, require_commands: requireCommands } satisfies Partial<ProjectRule>;
}
