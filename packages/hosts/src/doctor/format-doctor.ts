import { count } from "../count.js";
import type { DoctorReport } from "./doctor.js";

export function formatDoctor({ checks }: DoctorReport): string {
  const width = Math.max(...checks.map(({ area }) => area.length));
  const lines = checks.flatMap(({ area, status, message, fix }) => [
    `${status.padEnd(5)}  ${area.padEnd(width)}  ${message.replace(/\p{Cc}+/gu, " ")}`,
    ...(fix ? [`${" ".repeat(width + 9)}Fix: ${fix}`] : []),
  ]);
  const total = (wanted: string) => checks.filter(({ status }) => status === wanted).length;
  const [faults, warnings] = [total("fail"), total("warn")];
  const summary =
    faults + warnings === 0 ? "All is well." : `${count(faults, "fault")}, ${count(warnings, "warning")}.`;
  return [...lines, "", summary].join("\n");
}
