import { check, formatCheck } from "@cc/hosts/check";
import { describe, expect, it } from "vitest";
import { conversation } from "./drive-hook.js";
import { createSandbox } from "./sandbox.js";

function project() {
  const box = createSandbox();
  box.write("context/rules/frozen.yaml", "id: frozen\ntext: Legacy is frozen\ndeny_paths:\n  - legacy/**\n");
  box.write("legacy/old.js", "old");
  box.git("add", ".");
  box.git("commit", "-m", "Start");
  const broken = async (options = {}) =>
    (await check({ world: box.world, ...options })).violations.map(({ file }) => file);
  return { box, broken };
}

describe("ccx check", () => {
  it("passes a change that no guard forbids", async () => {
    const { box } = project();
    box.write("src/new.js", "new");
    expect(formatCheck(await check({ world: box.world }))).toBe("Checked 1 changed file and the plan: no errors.");
  });

  it("names each forbidden file, new, changed or moved away", async () => {
    const { box, broken } = project();
    box.git("mv", "legacy/old.js", "moved.js");
    box.write("legacy/新 file.js", "new");
    expect(await broken()).toEqual(["legacy/old.js", "legacy/新 file.js"]);
    expect(await broken({ staged: true })).toEqual(["legacy/old.js"]);
    const report = await check({ world: box.world });
    expect(report.ok).toBe(false);
    expect(formatCheck(report)).toContain('legacy/old.js: error: breaks project rule frozen: "Legacy is frozen"');
  });

  it("compares a branch with where it left its base", async () => {
    const { box, broken } = project();
    box.git("branch", "feature");
    box.write("legacy/old.js", "changed on main");
    box.git("commit", "-am", "On main");
    box.git("switch", "feature");
    box.write("legacy/mine.js", "mine");
    box.git("add", ".");
    box.git("commit", "-m", "On the branch");
    expect([await broken(), await broken({ base: "main" })]).toEqual([[], ["legacy/mine.js"]]);
    await expect(broken({ base: "--nope" })).rejects.toThrow(/no history.*"--nope"/);
  });

  it("applies no personal guard", async () => {
    const { box, broken } = project();
    await conversation(box, "claude").remember({
      action: "add",
      text: "Mine",
      scope: "personal",
      guard: { paths: ["src/**"] },
    });
    box.write("src/a.js", "a");
    expect(await broken()).toEqual([]);
  });

  it.each([true, false])("reports a broken plan file with its line (git: %s)", async (git) => {
    const box = createSandbox({ git });
    box.write("context/tasks/T001.yaml", "id: T001\nname: A\nstatus: [\n");
    const report = await check({ world: box.world });
    expect([report.ok, formatCheck(report)]).toEqual([
      false,
      expect.stringMatching(/^context\/tasks\/T001\.yaml:\d+: error/),
    ]);
  });
});

describe("a change that deletes a guard", () => {
  it("is still held to it, whether it is uncommitted, staged or on a branch", async () => {
    const { box, broken } = project();
    box.git("switch", "-c", "feature");
    box.git("rm", "context/rules/frozen.yaml");
    box.write("legacy/old.js", "changed");
    box.git("add", ".");
    expect([await broken(), await broken({ staged: true })]).toEqual([["legacy/old.js"], ["legacy/old.js"]]);
    box.git("commit", "-m", "Thaw");
    expect(await broken({ base: "main" })).toEqual(["legacy/old.js"]);
  });

  it("passes by itself, and frees the next one", async () => {
    const { box, broken } = project();
    box.git("rm", "context/rules/frozen.yaml");
    expect(await broken({ staged: true })).toEqual([]);
    box.git("commit", "-m", "Thaw");
    box.write("legacy/old.js", "changed");
    expect(await broken()).toEqual([]);
  });
});

describe("ccx check --staged", () => {
  it.each([".", "apps/web"])("reads the plan in %s as it is staged", async (folder) => {
    const box = createSandbox();
    const [file, good, bad] = [`${folder}/context/tasks/T001.yaml`, "id: T001\nname: A\n", "id: T001\nname: [\n"];
    const world = { ...box.world, flags: { root: box.folder(folder) } };
    const passes = async () => [(await check({ world, staged: true })).ok, (await check({ world })).ok];
    box.write(file, bad);
    box.git("add", ".");
    box.write(file, good);
    expect(await passes()).toEqual([false, true]);
    box.git("add", ".");
    box.write(file, bad);
    expect(await passes()).toEqual([true, false]);
  });
});
