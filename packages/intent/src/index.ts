export { CcError } from "@cc/base";
export { createClassifier } from "./create-classifier.js";
export type {
  BuiltInIntent,
  Classification,
  Classifier,
  ClassifierOptions,
  CustomIntent,
  Intent,
  Statement,
  StatementKind,
} from "./types.js";
