import { join, relative } from "node:path";
import ts from "typescript";
import { publicPackages, root } from "../../scripts/workspace.js";

/** Each path that a user may import, and the source file behind it. */
export const ENTRIES = publicPackages()
  .flatMap(({ folder, manifest }) =>
    Object.keys(manifest.exports)
      .filter((path) => path !== "./internal")
      .map((path) => ({
        name: manifest.name + path.slice(1),
        file: join(root, "packages", folder, "src", path, "index.ts"),
      })),
  )
  .sort((a, b) => (a.name < b.name ? -1 : 1));

const isOurs = (file: string) => !relative(root, file).startsWith("..") && !file.includes("/node_modules/");

/** A program of what the compiler would publish for each source file, so that inferred types are spelled out. */
function declarationProgram(): ts.Program {
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const { options: shared } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const options = { ...shared, noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const files = ENTRIES.map(({ file }) => file);
  const sources = ts.createProgram(files, options);
  return ts.createProgram(files, options, {
    ...ts.createCompilerHost(options),
    getSourceFile(name, version) {
      const source = sources.getSourceFile(name);
      if (!source || !isOurs(name)) return source;
      let declarations = "";
      sources.emit(source, (_, text) => {
        declarations = text;
      });
      return ts.createSourceFile(name, declarations, version, true);
    },
  });
}

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

function printDeclaration(node: ts.Declaration): string {
  const statement = ts.isVariableDeclaration(node) ? node.parent.parent : node;
  // Which options a function unpacks, and in which order, is no part of its type.
  const unpacked: ts.Visitor = (child) =>
    ts.isObjectBindingPattern(child)
      ? ts.factory.createIdentifier("options")
      : ts.visitEachChild(child, unpacked, undefined);
  return printer
    .printNode(ts.EmitHint.Unspecified, ts.visitEachChild(statement, unpacked, undefined), node.getSourceFile())
    .replace(/^(?:export )?(?:declare )?/, "")
    .replace(/import\("[^"]+"\)\./g, "");
}

const byName = ([a]: [string, unknown], [b]: [string, unknown]) => Number(a > b) - Number(a < b);

/**
 * Each entry's exports, then every type of ours that they reach, with no comments and no file names.
 * A type that another entry exports is only named, since its members are in that entry's text.
 */
export function printSurfaces(): Map<string, string> {
  const program = declarationProgram();
  const checker = program.getTypeChecker();
  const resolve = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  const surfaces = ENTRIES.map(({ name, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} exports nothing.`);
    return { name, exported: new Map(checker.getExportsOfModule(module).map((it) => [resolve(it), it.name])) };
  });

  function* mentionedIn(node: ts.Node): Generator<ts.Symbol> {
    const found = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (found) yield resolve(found);
    for (const child of node.getChildren()) if (!ts.isJSDoc(child)) yield* mentionedIn(child);
  }

  /** Our top-level declarations of a symbol. A member, a parameter or another library's type has none. */
  const declarationsOf = (symbol: ts.Symbol) =>
    (symbol.declarations ?? []).filter(
      (node) =>
        isOurs(node.getSourceFile().fileName) &&
        (ts.isVariableDeclaration(node) || node.parent === node.getSourceFile()),
    );

  function print({ name: entry, exported }: (typeof surfaces)[number]): string {
    const sections = {
      imported: [] as [string, string][],
      exported: [] as [string, string][],
      reached: [] as [string, string][],
    };
    const reached = new Set(exported.keys());
    for (const symbol of reached) {
      const declarations = declarationsOf(symbol);
      const text = declarations.map(printDeclaration).join("\n");
      const name = exported.get(symbol);
      const homes = surfaces.filter((surface) => surface.exported.has(symbol)).map((surface) => surface.name);
      if (name) {
        if (!text) throw new Error(`${entry} exports ${name}, which none of our files declares.`);
        sections.exported.push([
          name,
          name === symbol.name ? `export ${text}` : `${text}\nexport { ${symbol.name} as ${name} };`,
        ]);
      } else if (homes.length > 0) {
        sections.imported.push([symbol.name, `import type { ${symbol.name} } from "${homes.at(-1)}";`]);
        continue;
      } else if (text) sections.reached.push([symbol.name, text]);
      for (const node of declarations) for (const inner of mentionedIn(node)) reached.add(inner);
    }
    const texts = (section: [string, string][]) => section.sort(byName).map(([, text]) => text);
    const blocks = [texts(sections.imported).join("\n"), ...texts(sections.exported), ...texts(sections.reached)];
    return `${blocks.filter(Boolean).join("\n\n")}\n`;
  }

  return new Map(surfaces.map((surface) => [surface.name, print(surface)]));
}
