// The build runs this module and bundles only its exports, so the commands need neither esbuild nor these files.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const pathOf = (file: string) => fileURLToPath(new URL(`client/${file}`, import.meta.url));

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [pathOf(entry)],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: ["chrome111", "firefox115", "safari16.4"],
  });
  return outputFiles.map(({ text }) => text).join("");
}

export const page = readFileSync(pathOf("index.html"), "utf8");
export const icon = readFileSync(pathOf("icon.svg"), "utf8");
export const script = await bundle("main.tsx");
export const styles = await bundle("styles/index.css");
