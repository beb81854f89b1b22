import { readFileSync } from "node:fs";
import { parse } from "yaml";

type Names = Record<string, string[]>;

/** The names that the last release's docs show. */
export const documented: {
  exports: Names;
  routes: string[];
  commands: Names;
  toolSets: Names;
  tools: Record<string, { needs: string[]; takes: string[]; gives: string[] }>;
} = parse(readFileSync(new URL("fixtures/documented.yaml", import.meta.url), "utf8"));
