// Turns the changesets into a new version, which all packages share.
import "./install.mjs";
import { readFileSync } from "node:fs";
import { root, run } from "./run.mjs";

run("changeset version");
// Changesets leaves the root alone, since it is no member of the workspace.
run(`npm pkg set version=${JSON.parse(readFileSync(`${root}packages/core/package.json`, "utf8")).version}`);
// The plugins carry the version too.
run("npm run docs");
