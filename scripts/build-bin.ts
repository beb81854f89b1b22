// Builds src/main.ts of the app in the working folder into dist/NAME.cjs: `tsx build-bin.ts NAME`.
// It is made for a quick start: one chunk per dynamic import, as CommonJS, each with its V8 bytecode.
import { chmodSync, copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { type BuildOptions, build, transform } from "esbuild";
import { englishZod, leaveOut, loadFrom, staticModules, weightFiles } from "./bin-plugins.js";
import { warmHook } from "./warm-hook.js";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Lazy imports of the library that no hook call reaches. */
const NOT_FOR_HOOKS = /\/(?:operations\/call|classify-with-llm|vectors|edit\/writer|merge-on-disk|fit|forget)\.js$/;

/** Large modules that few hook calls need, each with a folder that imports it. They stay in files apart. */
const SELDOM_NEEDED = [
  { id: "yaml", from: "project-context", chunk: "yaml.js" },
  { id: "zod", from: "core", chunk: "zod.js" },
  { id: "./pair-weights.generated.js", from: "core/src/reconcile", chunk: "pair-weights.js" },
];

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
  // esbuild leaves the text of a pattern as it is, and one wide character doubles the source's size in memory.
  const ascii = code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `(function (module, require, __meta) {"use strict";${ascii}\n})`;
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

const hasHook = existsSync("src/answer-hook.ts");
const weights = new Map<string, string>();

async function bundle({ plugins = [], ...options }: BuildOptions) {
  const { outputFiles } = await build({
    outdir: "dist/chunks",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    // Its `paths` lead to the sources of the sibling packages.
    tsconfig: fromHere("../tsconfig.json"),
    external: ["@photostructure/sqlite", "pg", "@huggingface/transformers"],
    loader: { ".html": "text", ".css": "text", ".svg": "text" },
    minifySyntax: true,
    plugins: [...plugins, staticModules, englishZod, weightFiles(weights)],
    logLevel: "warning",
    ...options,
    write: false,
  });
  return outputFiles;
}

/** A hook runs before every prompt and tool call. It gets one file of its own, which loads sooner than forty chunks. */
async function bundleHook() {
  const commonJs: BuildOptions = {
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta": "__meta" },
  };
  const plugins = [leaveOut(NOT_FOR_HOOKS), ...SELDOM_NEEDED.map(({ id, chunk }) => loadFrom(id, chunk))];
  const bundles = await Promise.all([
    bundle({ ...commonJs, entryPoints: ["src/answer-hook.ts"], plugins, minify: true }),
    ...SELDOM_NEEDED.map(({ id, from, chunk }) => {
      const stdin = { contents: `module.exports = require("${id}");`, resolveDir: fromHere(`../packages/${from}`) };
      return bundle({ ...commonJs, stdin, outdir: undefined, outfile: `dist/chunks/${chunk}` });
    }),
  ]);
  return bundles.flat();
}

const outputFiles = [
  ...(await bundle({
    entryPoints: ["src/main.ts"],
    splitting: true,
    plugins: [loadFrom("./answer-hook.js", "answer-hook.js")],
  })),
  ...(hasHook ? await bundleHook() : []),
];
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
for (const [file, rows] of weights) writeFileSync(join("dist/chunks", file), rows, "latin1");
copyFileSync(fromHere("bin-loader.cjs"), `dist/${name}.cjs`);
chmodSync(`dist/${name}.cjs`, 0o755);
if (hasHook) warmHook(resolve(`dist/${name}.cjs`));
