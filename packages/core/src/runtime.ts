import type { SessionRef, Store } from "@cc/context-store";
import type { Classifier } from "@cc/intent";
import type { Project } from "@cc/project-context";
import type { Vectors } from "./embeddings/vectors.js";
import type { ContextOptions } from "./types.js";

/** What an open context is made of. */
export interface Runtime {
  options: ContextOptions;
  /** The project's folder, absolute. */
  root: string;
  store: Store;
  project: Project;
  /** The classifier, with the custom intents that the project has now. */
  classifier(): Promise<Classifier>;
  /** Absent unless embeddings are set. */
  vectors?: Vectors;
  countTokens(text: string): number;
  now(): Date;
}

/** A runtime and one of its sessions. */
export interface SessionScope {
  runtime: Runtime;
  ref: SessionRef;
}
