// Builds src/main.ts of the app in the working folder into dist/NAME.cjs: `tsx build-bin.ts NAME`.
// It is made for a quick start: one chunk per dynamic import, as CommonJS, each with its V8 bytecode.
import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build, type Plugin, transform } from "esbuild";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Runs each `*.static.ts` module now, and bundles its exports as JSON in place of the code that made them. */
const staticModules: Plugin = {
  name: "static-modules",
  setup(bundler) {
    bundler.onLoad({ filter: /\.static\.ts$/ }, async ({ path }) => {
      const values: object = await import(pathToFileURL(path).href);
      const lines = Object.entries(values).map(
        ([name, value]) => `export const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(value))});`,
      );
      return { contents: lines.join("\n") };
    });
  },
};

/** `import { z }` keeps all of zod, and most of that is translations that CC never selects. */
const englishZod: Plugin = {
  name: "english-zod",
  setup(bundler) {
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

/** esbuild splits only ES modules, and Node starts those more slowly, so each chunk is converted afterwards. */
async function toFunction(chunk: string): Promise<string> {
  const { code } = await transform(chunk, {
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
    define: { "import.meta": "__meta" },
    minifyWhitespace: true,
    lineLimit: 200,
  });
  return `(function (module, require, __meta) {"use strict";${code}\n})`;
}

/** Bytecode for every function, where V8 would by default compile only the outermost. */
function compileEagerly(source: string, filename: string): Buffer {
  setFlagsFromString("--no-lazy");
  const script = new Script(source, { filename });
  // The cache records V8's flags, and is refused by a process that has others.
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

const name = process.argv[2];
if (!name) throw new Error("Name the command to build, such as: tsx build-bin.ts ccx");

const { outputFiles } = await build({
  entryPoints: ["src/main.ts"],
  outdir: "dist/chunks",
  write: false,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  // Its `paths` lead to the sources of the sibling packages.
  tsconfig: fromHere("../tsconfig.json"),
  external: ["@photostructure/sqlite", "pg", "@huggingface/transformers"],
  loader: { ".html": "text", ".css": "text", ".svg": "text" },
  minifySyntax: true,
  plugins: [staticModules, englishZod],
  logLevel: "warning",
});
const chunks = await Promise.all(
  outputFiles.map(async ({ path, text }) => ({ file: basename(path), source: await toFunction(text) })),
);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/chunks", { recursive: true });
for (const { file, source } of chunks) {
  const path = join("dist/chunks", file);
  writeFileSync(path, source);
  writeFileSync(`${path}.cache`, compileEagerly(source, path));
}
copyFileSync(fromHere("bin-loader.cjs"), `dist/${name}.cjs`);
chmodSync(`dist/${name}.cjs`, 0o755);
