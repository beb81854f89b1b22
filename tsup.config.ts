// In a package's folder, tsup builds that package. At the root it builds them all. Declarations come from tsc.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundleRequire } from "bundle-require";
import type { Plugin } from "esbuild";
import type { Options } from "tsup";

const root = __dirname;
const tsconfig = join(root, "tsconfig.json");
const common: Options = { target: "node20", removeNodeProtocol: false, silent: true };

/** One entry for each path in `exports`. Sibling packages and dependencies stay imports. */
function library(folder: string): Options[] {
  const { exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const entries = Object.keys(exports).map((path) => [join(path, "index"), join(folder, "src", path, "index.ts")]);
  return [
    {
      ...common,
      entry: Object.fromEntries(entries),
      outDir: join(folder, "dist"),
      format: "esm",
      tsconfig: join(root, "tsconfig.base.json"),
      skipNodeModulesBundle: true,
      clean: ["!**/*.d.ts"],
    },
  ];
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

/** A command starts soonest with its dependencies bundled, in one chunk for each lazy import. */
function command(folder: string, name: string, hook?: string): Options[] {
  const bundle = (external: string[]): Options => ({
    ...common,
    outDir: join(folder, "dist"),
    tsconfig,
    noExternal: [new RegExp(`^(?!(?:${["@photostructure/sqlite", "pg", ...external].join("|")})$)`)],
    external: ["@photostructure/sqlite", "pg", ...external],
    loader: { ".html": "text", ".css": "text", ".svg": "text" },
    minifySyntax: true,
    minifyWhitespace: true,
    esbuildPlugins: [staticModules, englishZod],
    esbuildOptions: (options) => Object.assign(options, { mainFields: ["module", "main"], lineLimit: 200 }),
  });
  const main: Options = {
    ...bundle([]),
    entry: [join(folder, "src/main.ts")],
    format: "esm",
    clean: ["!*.cjs"],
    banner: {
      js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
    },
  };
  const launcher: Options = {
    ...common,
    entry: { [name]: join(folder, "src/bin.cjs") },
    outDir: main.outDir,
    bundle: false,
  };
  if (!hook) return [main, launcher];
  // A hook runs before every prompt and tool call, and one CommonJS file loads much sooner than forty modules.
  const single: Options = {
    ...bundle(["zod", "yaml", "ofetch"]),
    entry: [join(folder, hook)],
    format: "cjs",
    minify: true,
    define: { "import.meta.filename": "__filename" },
  };
  return [main, launcher, single];
}

const builds = [
  ...readdirSync(join(root, "packages")).flatMap((name) => library(join(root, "packages", name))),
  ...command(join(root, "apps/cli"), "ccx", "src/answer-hook.ts"),
  ...command(join(root, "apps/mcp-stdio"), "cc-mcp"),
];

export default builds.filter(({ outDir }) => outDir?.startsWith(join(process.cwd(), "/")));
