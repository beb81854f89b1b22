import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const PARTS = ["base", "tfidf", "intent", "context-store", "project-context"];
const APPS_MAY_USE = [...PARTS, "core", "mcp", "settings", "hosts"];

const MAY_IMPORT: Record<string, string[]> = {
  "packages/base": [],
  "packages/tfidf": ["base"],
  "packages/intent": ["base", "tfidf"],
  "packages/context-store": ["base", "tfidf"],
  "packages/project-context": ["base"],
  "packages/core": PARTS,
  "packages/mcp": ["base", "core"],
  "packages/settings": ["base", "core"],
  "packages/hosts": ["base", "core", "settings"],
  "apps/server": APPS_MAY_USE,
  "apps/mcp-stdio": [...APPS_MAY_USE, "server"],
  "apps/cli": [...APPS_MAY_USE, "server"],
};

function sourcesOf(folder: string) {
  return readdirSync(join(root, folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name) && !/test/.test(name.replaceAll("latest", "")))
    .map((name) => {
      const file = join(root, folder, "src", name);
      const code = readFileSync(file, "utf8").replace(/^\s*(?:\/\/|\/?\*).*$/gm, "");
      const imports = Array.from(code.matchAll(/(?:from |import\()"([^"]+)"/g), ([, path = ""]) => path);
      return { file, name: relative(root, file), code, imports };
    });
}

/** Each circle of imports, as the files on it. Types and lazy imports count too. */
function circles(graph: Map<string, string[]>): string[][] {
  const found: string[][] = [];
  const done = new Set<string>();
  function visit(name: string, trail: string[]): void {
    if (trail.includes(name)) found.push(trail.slice(trail.indexOf(name)));
    if (trail.includes(name) || done.has(name)) return;
    for (const next of new Set(graph.get(name))) visit(next, [...trail, name]);
    done.add(name);
  }
  for (const name of graph.keys()) visit(name, []);
  return found;
}

it("tells a circle from a diamond", () => {
  const graph = { a: ["b", "c"], b: ["d"], c: ["d", "e"], e: ["f"], f: ["c"] };
  expect(circles(new Map(Object.entries(graph)))).toEqual([["c", "e", "f"]]);
});

it("knows every package", () => {
  const folders = ["packages", "apps"].flatMap((group) => readdirSync(join(root, group)).map((it) => `${group}/${it}`));
  expect(folders.sort()).toEqual(Object.keys(MAY_IMPORT).sort());
});

describe.each(Object.entries(MAY_IMPORT))("%s", (folder, allowed) => {
  const sources = sourcesOf(folder);

  it("imports only from below", () => {
    function forbidden(file: string, path: string): boolean {
      if (path.startsWith("@cc/")) return !allowed.includes(path.split("/")[1] ?? "");
      if (path.startsWith("@modelcontextprotocol/")) return folder !== "packages/mcp";
      if (path.startsWith("node:")) return folder === "packages/tfidf";
      const outside = relative(join(root, folder), resolve(file, "..", path)).startsWith("..");
      return path.startsWith(".") && outside && !path.endsWith("package.json");
    }
    const found = sources.flatMap(({ file, name, imports }) =>
      imports.filter((it) => forbidden(file, it)).map((it) => `${name}: ${it}`),
    );
    expect(found).toEqual([]);
  });

  it("has no import circle", () => {
    const stem = (path: string) => relative(root, path).replace(/\.[jt]sx?$/, "");
    const graph = sources.map(({ file, imports }): [string, string[]] => [
      stem(file),
      imports.filter((it) => it.startsWith(".")).map((it) => stem(resolve(file, "..", it))),
    ]);
    expect(circles(new Map(graph)).map((files) => files.join(" → "))).toEqual([]);
  });

  it.runIf(folder.startsWith("packages/"))("reads no environment variable and prints nothing", () => {
    const found = sources.filter(({ code }) =>
      /process\.env\b|console\.\w+\(|process\.std(?:out|err)\.write/.test(code),
    );
    expect(found.map(({ name }) => name)).toEqual([]);
  });
});
