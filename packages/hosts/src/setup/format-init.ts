import type { InitReport } from "./init.js";

export function formatInit(report: InitReport): string {
  const { dryRun, remove, leaveOut, changes, next } = report;
  const width = Math.min(40, Math.max(0, ...changes.map(({ file }) => file.length)));
  const rows = changes.map(
    ({ action, file, what }) => `  ${dryRun ? action : `${action}d`}  ${file.padEnd(width)}  ${what}`,
  );
  const steps = next.length > 0 ? ["", "Still to do:", ...next.map((step) => `  - ${step}`)] : [];
  const closing =
    remove !== leaveOut ? ["", "The plan and the stored conversations stay. ccx forget --all erases the latter."] : [];
  return [headline(report), ...rows, ...steps, ...closing].join("\n");
}

function headline({ root, global, leaveOut, dryRun, remove, changes }: InitReport): string {
  const place = global ? `your settings for all projects, under ${root}` : root;
  if (dryRun && changes.length > 0) return `Dry run: nothing was written. In ${place}, this would:`;
  if (leaveOut)
    return remove
      ? `CC works in ${root} again.`
      : `CC now does nothing in ${root}. ccx init --leave-out --remove takes that back.`;
  if (changes.length > 0) return remove ? `Removed CC from ${place}:` : `Set up CC in ${place}:`;
  return remove ? `Nothing of CC's to remove in ${place}.` : `Already set up in ${place}. Nothing changed.`;
}
