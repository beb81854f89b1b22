// What build-bin.ts changes in the sources on their way into a bundle.
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";

/** Runs each `*.static.ts` module now, and bundles its exports as JSON in place of the code that made them. */
export const staticModules: Plugin = {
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
export const englishZod: Plugin = {
  name: "english-zod",
  setup(bundler) {
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

const ROWS_FROM_FILE = `import { readFileSync } from "node:fs";
function rowsIn(file) {
  const bytes = readFileSync(import.meta.dirname + "/chunks/" + file);
  return { length: bytes.length, charCodeAt: (at) => bytes[at] };
}`;

/** Moves the classifier's weights into `files`. As a string in the code, loading would copy them four times. */
export function weightFiles(files: Map<string, string>): Plugin {
  return {
    name: "weight-files",
    setup(bundler) {
      bundler.onLoad({ filter: /[\\/]weights\.generated\.ts$/ }, async ({ path }) => {
        const { trainedModel }: { trainedModel: Record<string, { rows: string }> } = await import(
          pathToFileURL(path).href
        );
        const tables = Object.entries(trainedModel).map(([name, { rows, ...table }]) => {
          files.set(`${name}.weights`, rows);
          return `${name}: { ...${JSON.stringify(table)}, rows: rowsIn("${name}.weights") }`;
        });
        return { contents: `${ROWS_FROM_FILE}\nexport const trainedModel = { ${tables.join(", ")} };` };
      });
    },
  };
}

/** Leaves the module that is imported as `id` out of the bundle. It is loaded from `chunk`. */
export function loadFrom(id: string, chunk: string): Plugin {
  const filter = new RegExp(`^${id.replaceAll(".", "\\.")}$`);
  return {
    name: `load-from-${chunk}`,
    setup: (bundler) => bundler.onResolve({ filter }, () => ({ path: `./${chunk}`, external: true })),
  };
}

/** Leaves out the modules that match `filter`, which the bundle's entry never comes to import. */
export function leaveOut(filter: RegExp): Plugin {
  return {
    name: "leave-out",
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path, kind }) =>
        kind === "dynamic-import" ? { path: `./left-out/${basename(path)}`, external: true } : undefined,
      );
    },
  };
}
