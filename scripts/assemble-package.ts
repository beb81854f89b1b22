// Gathers the built libraries and commands into dist/, which makes the root one package that installs by itself.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import ts from "typescript";
import { COMMANDS, publicPackages, root } from "./workspace.js";

const dist = join(root, "dist");
const libraries = publicPackages();

/** Where each import of a sibling, such as `@cc/tfidf/internal`, now leads. */
const targets = new Map(
  libraries.flatMap(({ folder, manifest }) =>
    Object.entries(manifest.exports).map(([path, target]) => [
      manifest.name + path.slice(1),
      join(dist, folder, relative("dist", target.default)),
    ]),
  ),
);

function relink(file: string): void {
  let source = readFileSync(file, "utf8");
  const { importedFiles } = ts.preProcessFile(source, true, true);
  for (const { fileName, pos } of importedFiles.toSorted((a, b) => b.pos - a.pos)) {
    if (!fileName.startsWith("@cc/")) continue;
    const target = targets.get(fileName);
    if (!target) throw new Error(`${file} imports ${fileName}, which no public package exports.`);
    const start = source.indexOf(fileName, pos);
    const path = relative(dirname(file), target).replaceAll(sep, "/");
    source = source.slice(0, start) + path + source.slice(start + fileName.length);
  }
  writeFileSync(file, source);
}

rmSync(dist, { recursive: true, force: true });
for (const { folder } of libraries)
  cpSync(join(root, "packages", folder, "dist"), join(dist, folder), { recursive: true });
for (const file of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
  if (/\.(?:js|d\.ts)$/.test(file)) relink(join(dist, file));
}
for (const [name, app] of Object.entries(COMMANDS))
  cpSync(join(root, app, "dist"), join(dist, name), { recursive: true });
