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

/** @param {string} id */
function load(id) {
  if (!id.startsWith("./")) return require(id);
  let chunk = modules.get(id);
  if (!chunk) {
    chunk = { exports: {} };
    modules.set(id, chunk);
    const filename = `${__dirname}/chunks/${id.slice(2)}`;
    // V8 compiles the source instead when the bytecode comes from another version of Node.
    const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData: readBytecode(filename) });
    try {
      script.runInThisContext()(chunk, load, meta);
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
