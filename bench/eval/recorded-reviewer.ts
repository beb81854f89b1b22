import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Answers each request from FOLDER/HASH.answer. Where there is none, it leaves HASH.request, and lists it in `unanswered`. */
export function recordedReviewer(folder: string) {
  const unanswered: string[] = [];
  async function reviewer(request: string): Promise<string> {
    const stem = join(folder, createHash("sha256").update(request).digest("hex").slice(0, 12));
    if (existsSync(`${stem}.answer`)) return readFileSync(`${stem}.answer`, "utf8");
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${stem}.request`, request);
    unanswered.push(`${stem}.request`);
    throw new Error("No answer is recorded.");
  }
  return { reviewer, unanswered };
}
