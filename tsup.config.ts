// In a package's folder, tsup builds that package. At the root it builds them all. Declarations come from tsc.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, posix, sep } from "node:path";
import { bundleRequire } from "bundle-require";
import type { Plugin } from "esbuild";
import type { Options } from "tsup";

const root = __dirname;
const tsconfig = join(root, "tsconfig.json");
const common: Options = { target: "node20", removeNodeProtocol: false, silent: true };

/** One entry for each path in `exports`. Sibling packages and dependencies stay imports. */
function library(folder: string): Options {
  const { exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const entries = Object.keys(exports).map((path) => [join(path, "index"), join(folder, "src", path, "index.ts")]);
  return {
    ...common,
    entry: Object.fromEntries(entries),
    outDir: join(folder, "dist"),
    format: "esm",
    tsconfig: join(root, "tsconfig.base.json"),
    skipNodeModulesBundle: true,
    clean: ["!**/*.d.ts"],
  };
}

/** Runs each `*.static.ts` module now, and bundles its exports as JSON in place of the code that made them. */
const staticModules: Plugin = {
  name: "static-modules",
  setup(build) {
    build.onLoad({ filter: /\.static\.ts$/ }, async ({ path }) => {
      const { mod } = await bundleRequire({ filepath: path, cwd: root, tsconfig, format: "esm" });
      const json = (value: unknown) => JSON.stringify(JSON.stringify(value));
      const lines = Object.entries(mod).map(([name, value]) => `export const ${name} = JSON.parse(${json(value)});`);
      return { contents: lines.join("\n") };
    });
  },
};

/** `import { z }` keeps all of zod, and most of that is translations that CC never selects. */
const englishZod: Plugin = {
  name: "english-zod",
  setup(build) {
    build.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

/** Trained weights are most of the hook's bytes, and few calls need them, so each table is an entry of its own. */
const weightsApart: Plugin = {
  name: "weights-apart",
  setup(build) {
    build.onResolve({ filter: /weights\.generated\.js$/ }, ({ path }) => ({
      path: `./${basename(path, ".js")}.cjs`,
      external: true,
    }));
  },
};

/** Bundles the sources of the sibling packages, and every dependency that is not named. */
function bundle(app: string, unbundled: string[], ...plugins: Plugin[]): Options {
  const external = ["@photostructure/sqlite", "pg", ...unbundled];
  return {
    ...common,
    outDir: join(root, app, "dist"),
    tsconfig,
    external,
    noExternal: [new RegExp(`^(?!(?:${external.join("|")})$)`)],
    loader: { ".html": "text", ".css": "text", ".svg": "text" },
    minifySyntax: true,
    minifyWhitespace: true,
    esbuildPlugins: [staticModules, englishZod, ...plugins],
    esbuildOptions: (options) =>
      Object.assign(options, { mainFields: ["module", "main"], entryNames: "[name]", lineLimit: 200 }),
  };
}

/** NAME.cjs turns Node's compile cache on, and loads the rest, which has a chunk for each lazy import. */
const command = (app: string, name: string): Options[] => [
  { ...common, entry: { [name]: join(root, app, "src/bin.cjs") }, outDir: join(root, app, "dist"), bundle: false },
  {
    ...bundle(app, []),
    entry: { main: join(root, app, "src/main.ts") },
    format: "esm",
    clean: ["!*.cjs"],
    // For the CommonJS dependencies.
    banner: {
      js: 'import { createRequire as requireAt } from "node:module"; const require = (id) => requireAt(import.meta.url)(id);',
    },
  },
];

/** A hook runs before every prompt and tool call, and one CommonJS file loads much sooner than forty modules. */
const hook: Options = {
  ...bundle("apps/cli", ["zod", "yaml", "ofetch"], weightsApart),
  entry: ["apps/cli/src/answer-hook.ts", "packages/*/src/**/*weights.generated.ts"].map((path) =>
    posix.join(root.replaceAll(sep, "/"), path),
  ),
  format: "cjs",
  minify: true,
  define: { "import.meta.filename": "__filename" },
};

const builds = [
  ...readdirSync(join(root, "packages")).map((name) => library(join(root, "packages", name))),
  ...command("apps/cli", "ccx"),
  ...command("apps/mcp-stdio", "cc-mcp"),
  hook,
];

export default builds.filter(({ outDir }) => outDir?.startsWith(join(process.cwd(), "/")));
