#!/usr/bin/env node
// Starts a bundled command. Its chunks load on demand, each with the bytecode that the build left beside it.
const { readFileSync } = require("node:fs");
const { Script } = require("node:vm");

/** @type {Map<string, { exports: unknown }>} */
const modules = new Map();

/** @param {string} file */
function readBytecode(file) {
  try {
    return readFileSync(`${file}.cache`);
  } catch {
    return undefined;
  }
}

// Left alone, V8 lets a server's heap grow to several times its live data. A hook is too short to gain from this.
const SMALL_HEAP = "--heap-growing-percent=10 --semi-space-growth-factor=1";
const USUAL_HEAP = "--heap-growing-percent=0 --semi-space-growth-factor=2";
/** @type {((flags: string) => void) | undefined} */
let setFlags;
if (process.argv[2] !== "hook") {
  setTimeout(() => {
    setFlags = require("node:v8").setFlagsFromString;
    setFlags(SMALL_HEAP);
  }, 50).unref();
}

/**
 * V8 compiles the source instead when the bytecode comes from another version of Node, or from other flags.
 * @param {string} filename
 */
function compile(filename) {
  const source = readFileSync(filename, "utf8");
  setFlags?.(USUAL_HEAP);
  const script = new Script(source, { filename, cachedData: readBytecode(filename) });
  setFlags?.(SMALL_HEAP);
  return script;
}

/** @param {string} id */
function load(id) {
  if (!id.startsWith("./")) return require(id);
  let chunk = modules.get(id);
  if (!chunk) {
    chunk = { exports: {} };
    modules.set(id, chunk);
    try {
      compile(`${__dirname}/chunks/${id.slice(2)}`).runInThisContext()(chunk, load, meta);
    } catch (error) {
      modules.delete(id);
      throw error;
    }
  }
  return chunk.exports;
}

/** Stands in for `import.meta`. */
const meta = {
  filename: __filename,
  dirname: __dirname,
  get url() {
    return require("node:url").pathToFileURL(__filename).href;
  },
};

load("./main.js");
