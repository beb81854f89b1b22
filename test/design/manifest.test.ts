import { describe, expect, it } from "vitest";
import { COMMANDS, publicPackages, readManifest } from "../packaging/workspace.js";

const bundle = readManifest(".");
const libraries = publicPackages();

describe("the root package", () => {
  it("exports core as its main entry, and the other libraries as subpaths", () => {
    const entries = libraries.flatMap(({ folder, manifest }) =>
      Object.entries(manifest.exports)
        .filter(([path]) => !/internal|relate|review/.test(path) && folder !== "base")
        .map(([path, target]) => {
          const moved = (file: string) => file.replace("./dist/", `./dist/${folder}/`);
          const subpath = folder === "core" ? path : `./${folder}${path.slice(1)}`;
          return [subpath, { types: moved(target.types), default: moved(target.default) }];
        }),
    );
    expect(bundle.exports).toEqual({ ...Object.fromEntries(entries), "./package.json": "./package.json" });
  });

  it("has each command", () => {
    const bins = Object.keys(COMMANDS).map((name) => [name, `dist/${name}/${name}.cjs`]);
    expect(bundle.bin).toEqual(Object.fromEntries(bins));
  });

  it.each(["dependencies", "peerDependencies"] as const)("has the %s of its libraries, and no others", (kind) => {
    const needed = libraries
      .flatMap(({ manifest }) => Object.entries(manifest[kind] ?? {}))
      .filter(([name]) => !name.startsWith("@cc/"));
    expect(new Set(Object.entries(bundle[kind] ?? {}).map(String))).toEqual(new Set(needed.map(String)));
  });

  it("has the version of its parts", () => {
    const parts = [...libraries.map(({ manifest }) => manifest), ...Object.values(COMMANDS).map(readManifest)];
    expect(new Set(parts.map(({ version }) => version))).toEqual(new Set([bundle.version]));
  });
});
