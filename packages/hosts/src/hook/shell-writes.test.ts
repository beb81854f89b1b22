import { expect, it } from "vitest";
import { shellWrites } from "./shell-writes.js";

it.each([
  ["echo hi > a.txt 2>/dev/null", ["a.txt"]],
  ["make 2>&1 | tee -a 'build log.txt'", ["build log.txt"]],
  ['sudo rm -rf legacy "old stuff"', ["legacy", "old stuff"]],
  ["cp legacy/a.js src/", ["src/"]],
  ["cd legacy && git mv a.js b.js", ["legacy/a.js", "legacy/b.js"]],
  ["sed -i.bak -e 's/a/b/' conf.ini", ["conf.ini"]],
  ["cat > notes.md <<'END'\nrm legacy/a.js\nEND\ntouch done", ["notes.md", "done"]],
  ["rm a \\\n  b", ["a", "b"]],
  ["cat legacy/a.js; sed -n 1p legacy/a.js; sort < legacy/list", []],
  ['git commit -m "rm legacy > now"', []],
  ['echo "a \\" > b"', []],
])("finds what %j writes", (command, files) => {
  expect(shellWrites(command)).toEqual(files);
});
