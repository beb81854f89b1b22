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

// Left alone, V8 lets a server's heap grow to several times its live data.
const SERVER_FLAGS = {
  tuned: "--heap-growing-percent=10 --semi-space-growth-factor=1",
  usual: "--heap-growing-percent=0 --semi-space-growth-factor=2",
};
// A hook runs each pattern a few times, so making it fast takes longer than running it slowly.
const HOOK_FLAGS = {
  tuned: "--regexp-tier-up-ticks=200 --no-regexp-optimization --no-regexp-peephole-optimization",
  usual: "--regexp-tier-up-ticks=1 --regexp-optimization --regexp-peephole-optimization",
};
const flags = process.argv[2] === "hook" ? HOOK_FLAGS : SERVER_FLAGS;

/** @type {((flags: string) => void) | undefined} */
let setFlags;
if (flags === SERVER_FLAGS) {
  setTimeout(() => {
    setFlags = require("node:v8").setFlagsFromString;
    setFlags(flags.tuned);
  }, 50).unref();
} else if (process.versions.node.startsWith("20.")) {
  // Loading node:v8 would cost half of the gain. Node 20 has this shorter way, and warns of it unless told not to.
  Reflect.set(process, "noDeprecation", true);
  setFlags = Reflect.get(process, "binding")("v8").setFlagsFromString;
}

/**
 * V8 compiles the source instead when the bytecode comes from another version of Node, or from other flags.
 * @param {string} filename
 */
function compile(filename) {
  // The build writes only ASCII, and this is the quickest way to read it.
  const source = readFileSync(filename, "latin1");
  setFlags?.(flags.usual);
  const script = new Script(source, { filename, cachedData: readBytecode(filename) });
  setFlags?.(flags.tuned);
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
