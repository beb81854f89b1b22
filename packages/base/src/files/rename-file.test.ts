import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { renameFile } from "./index.js";

/** A draft and its target, which Windows holds open for this many tries. */
function heldOpen(tries: number) {
  const folder = fs.mkdtempSync(join(tmpdir(), "cc-rename-"));
  const [draft, target] = [join(folder, "draft"), join(folder, "target")];
  fs.writeFileSync(draft, "new");
  fs.writeFileSync(target, "old");
  const rename = fs.renameSync;
  const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (spy.mock.calls.length <= tries) throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
    rename(from, to);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
    fs.rmSync(folder, { recursive: true });
  });
  return { rename: () => renameFile(draft, target), read: () => fs.readFileSync(target, "utf8") };
}

it("a rename waits for a file that is open for a moment", () => {
  const file = heldOpen(2);
  file.rename();
  expect(file.read()).toBe("new");
});

it("a rename gives up on a file that stays open, and leaves it as it was", () => {
  const file = heldOpen(Infinity);
  expect(file.rename).toThrow("not permitted");
  expect(file.read()).toBe("old");
});
