// Gathers the built libraries and commands into dist/, which makes the root one package that installs by itself.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { root } from "./run.mjs";

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });
for (const name of ["base", "tfidf", "intent", "context-store", "project-context", "core", "mcp"])
  cpSync(join(root, "packages", name, "dist"), join(dist, name), { recursive: true });

// An import of a sibling, such as "@cc/base/files", becomes a relative one.
for (const file of readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((it) => /\.[jt]s$/.test(it))) {
  const folder = posix.dirname(file.replaceAll(sep, "/"));
  const relinked = readFileSync(join(dist, file), "utf8").replace(
    /(?<=(?:from |import |import\()")@cc\/([\w/-]+)/g,
    (_, path) => `./${posix.relative(folder, `${path}/index.js`)}`,
  );
  writeFileSync(join(dist, file), relinked);
}

cpSync(join(root, "apps/cli/dist"), join(dist, "ccx"), { recursive: true });
cpSync(join(root, "apps/mcp-stdio/dist"), join(dist, "cc-mcp"), { recursive: true });
