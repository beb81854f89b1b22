import type { SessionReader, SessionRef, SessionWriter, Store } from "@cc/context-store";
import type { Classifier, CustomIntent } from "@cc/intent";
import type { Project } from "@cc/project-context";
import type { Vectors } from "./embeddings/vectors.js";
import type { ContextOptions } from "./types.js";

/** Where the rules are that hold for a user in every project. */
export interface GlobalStore {
  /** `undefined` while there is no file, which only a write makes. */
  read<T>(user: string, work: (stored: SessionReader) => Promise<T>): Promise<T | undefined>;
  write<T>(user: string, work: (stored: SessionWriter) => Promise<T>): Promise<T>;
  users(): Promise<(string | undefined)[]>;
  forget(user: string): Promise<unknown>;
  close(): Promise<void>;
}

/** What an open context is made of. */
export interface Runtime {
  options: ContextOptions;
  /** The project's folder, absolute. */
  root: string;
  store: Store;
  /** Absent unless `global` is set. */
  global?: GlobalStore;
  project: Project;
  /** Those of the options, and those that the project has now. */
  customIntents(): Promise<CustomIntent[]>;
  /** The classifier, with those intents. It asks the LLM, if one is set, only with `llm`. */
  classifier(llm?: boolean): Promise<Classifier>;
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
