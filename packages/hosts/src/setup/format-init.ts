import type { InitReport } from "./init.js";

export function formatInit({ root, dryRun, remove, changes, next }: InitReport): string {
  const width = Math.min(40, Math.max(0, ...changes.map(({ file }) => file.length)));
  const rows = changes.map(
    ({ action, file, what }) => `  ${dryRun ? action : `${action}d`}  ${file.padEnd(width)}  ${what}`,
  );
  const steps = next.length > 0 ? ["", "Still to do:", ...next.map((step) => `  - ${step}`)] : [];
  const closing = remove ? ["", "The plan and the stored conversations stay. ccx forget --all erases the latter."] : [];
  return [headline(root, { dryRun, remove, changed: changes.length > 0 }), ...rows, ...steps, ...closing].join("\n");
}

function headline(root: string, { dryRun, remove, changed }: Record<string, boolean>): string {
  if (!changed) return remove ? `Nothing of CC's to remove in ${root}.` : `Already set up in ${root}. Nothing changed.`;
  if (dryRun) return `Dry run: nothing was written. In ${root}, this would:`;
  return remove ? `Removed CC from ${root}:` : `Set up CC in ${root}:`;
}
