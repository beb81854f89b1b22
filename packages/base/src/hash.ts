// Neither hash protects a secret. Both are stored, in ids, file names and trained weights, so neither can change.
import fnv1a from "fnv1a";

/** FNV-1a, 32 bits. The library's types speak of a default export that it does not have. */
export const hashText = fnv1a as unknown as (text: string) => number;

/** 16 hex digits that stand for a text. They name the folder of a project's data. */
export function fingerprint(text: string): string {
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 0x5bd1e995);
    high ^= high >>> 15;
  }
  return [high >>> 0, hashText(text)].map((half) => half.toString(16).padStart(8, "0")).join("");
}
