import { rmSync } from "node:fs";
import { join } from "node:path";
import { init } from "@cc/hosts/setup";
import { describe, expect, it } from "vitest";
import { CCX, installCcx } from "./built-ccx.js";
import { createSandbox, type Sandbox } from "./sandbox.js";

const PLAN = "context/context.yaml";

/** Two branches that each add a note at the same place. */
async function diverge(box: Sandbox): Promise<void> {
  await init({ world: box.world, self: { ...box.self, script: CCX }, hosts: ["claude"] });
  const commit = (...notes: number[]) => {
    box.write(
      PLAN,
      `vision: A shop\nnotes:\n${notes.map((n) => `- id: N${n}\n  content: note ${n}\n  ttl: 9\n`).join("")}`,
    );
    box.git("add", ".");
    box.git("commit", "-m", "Plan");
  };
  commit(1);
  box.git("switch", "-c", "other");
  commit(1, 2);
  box.git("switch", "main");
  commit(1, 3);
}

describe("the merge driver that init registers", () => {
  it.each([true, false])("merges by record (ccx on the PATH: %s)", async (onPath) => {
    const box = createSandbox();
    if (onPath) installCcx(box);
    await diverge(box);
    box.git("merge", "other", "--no-edit");
    expect(
      box
        .read(PLAN)
        .match(/note \d/g)
        ?.toSorted(),
    ).toEqual(["note 1", "note 2", "note 3"]);
  });

  it("shows both sides once CC is gone", async () => {
    const box = createSandbox();
    installCcx(box);
    await diverge(box);
    rmSync(join(box.root, "../bin/ccx"));
    expect(() => box.git("merge", "other", "--no-edit")).toThrow();
    expect(box.read(PLAN)).toMatch(/<<<<<<< ours.*note 3.*note 2.*>>>>>>> theirs/s);
  });
});
