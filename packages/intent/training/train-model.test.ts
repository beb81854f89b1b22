import { describe, expect, it } from "vitest";
import { score, softmax } from "../src/model/weight-table.js";
import { trainedModel, trainedOn } from "../src/model/weights.generated.js";
import { fit } from "./fit.js";
import { packTable } from "./pack-table.js";
import { fingerprint, parseLine } from "./read-data.js";

describe("the committed weights", () => {
  it("come from the committed data (if not, run training/train.ts)", () => {
    expect(trainedOn).toBe(fingerprint());
  });

  it("stay under 1 MB", () => {
    expect(JSON.stringify(trainedModel).length).toBeLessThan(1_000_000);
  });
});

describe("training", () => {
  const examples = Array.from({ length: 200 }, (_, index) => ({
    steps: [{ features: [index % 2 ? "odd" : "even", `noise ${index % 7}`], targets: index % 2 ? [0, 1] : [1, 0] }],
    weight: 1,
  }));
  const errors = ([scores = []]: number[][], [targets = []]: number[][]) => [
    softmax(scores).map((odds, index) => odds - (targets[index] ?? 0)),
  ];
  const train = () => packTable(fit(examples, { errors, epochs: 6, rate: 0.2, dropout: 0.3, decay: 0, rows: 100 }));

  it("learns a table that the classifier can read, the same each time", () => {
    const table = train();
    expect(softmax(score(table, ["odd", "noise 3"]))[1]).toBeGreaterThan(0.9);
    expect(score(table, ["unseen"])).toEqual(table.bias);
    expect(train()).toEqual(table);
  });

  it("reads marks as spans of the plain text, and refuses a bad line", () => {
    expect(parseLine("RC ok\\n[[r! use tabs]]", "en.txt")).toMatchObject({
      text: "ok\nuse tabs",
      intents: ["REFINEMENT", "CONSTRAINT_ADDITION"],
      marks: [{ start: 3, end: 11, kind: "rule", revises: true, permanent: false }],
    });
    expect(() => parseLine("C [[z what]]", "en.txt")).toThrow(/unknown mark/);
  });
});
