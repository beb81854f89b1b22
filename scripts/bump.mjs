// Turns the changesets into a new version, which all packages share, and into its part of CHANGELOG.md.
import "./install.mjs";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { root, run } from "./run.mjs";

const read = (/** @type {string} */ path) => readFileSync(root + path, "utf8");
const changes = readdirSync(`${root}.changeset`)
  .filter((name) => name.endsWith(".md") && name !== "README.md")
  .map((name) => read(`.changeset/${name}`).replace(/^---.*?---\s*/s, ""));

run("changeset version");
const { version } = JSON.parse(read("packages/core/package.json"));
const changelog = read("CHANGELOG.md").replace("\n## ", (next) => `\n## ${version}\n\n${changes.join("\n")}${next}`);
writeFileSync(`${root}CHANGELOG.md`, changelog);
// Changesets leaves the root alone, since it is no member of the workspace.
run(`npm pkg set version=${version}`);
// The plugins carry the version too.
run("npm run docs");
