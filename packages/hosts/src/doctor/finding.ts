import { messageOf } from "@cc/base";

export interface DoctorCheck {
  area: string;
  status: "ok" | "warn" | "fail" | "fixed";
  message: string;
  /** What the user can do. Absent when the message says it already. */
  fix?: string;
}

export interface Finding extends Omit<DoctorCheck, "area"> {
  /** Does what `fix` describes, and says what it did. */
  repair?(): Promise<string> | string;
}

export const ok = (message: string): Finding => ({ status: "ok", message });

export const warn = (message: string, fix?: string, repair?: Finding["repair"]): Finding => ({
  status: "warn",
  message,
  fix,
  repair,
});

export const fail = (message: string, fix?: string, repair?: Finding["repair"]): Finding => ({
  ...warn(message, fix, repair),
  status: "fail",
});

/** Runs one area's checks, and their repairs if asked. An error ends only that area, as a fault of its own. */
export async function examine(
  area: string,
  findings: () => Iterable<Finding> | AsyncIterable<Finding>,
  fix: boolean,
): Promise<DoctorCheck[]> {
  const checks: DoctorCheck[] = [];
  try {
    for await (const { repair, ...check } of findings()) {
      checks.push(fix && repair ? { area, status: "fixed", message: await repair() } : { area, ...check });
    }
  } catch (error) {
    checks.push({ area, status: "fail", message: messageOf(error) });
  }
  return checks;
}

/** How long ago, in the largest unit that fits. */
export function ago(time: Date): string {
  const seconds = Math.max(0, (Date.now() - time.getTime()) / 1000);
  const [size, unit] = (
    [
      [86_400, "d"],
      [3600, "h"],
      [60, "min"],
    ] as const
  ).find(([s]) => seconds >= s) ?? [1, "s"];
  return `${Math.floor(seconds / size)} ${unit} ago`;
}
