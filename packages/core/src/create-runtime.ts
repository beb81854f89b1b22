import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CcError } from "@cc/base";
import { openStore } from "@cc/context-store";
import type { Classifier } from "@cc/intent";
import { openProject, type Project } from "@cc/project-context";
import { estimateTokens } from "./estimate-tokens.js";
import { openGlobal } from "./global-store.js";
import { excuseFault, keepOpen } from "./keep-open.js";
import { sharedProject } from "./plan/shared-project.js";
import type { Runtime } from "./runtime.js";
import type { ContextOptions } from "./types.js";
import { checkInteger, checkName, checkObject, checkText, invalid, optional } from "./validate.js";

const loadRedactor = async () => (await import("./secrets/redactor.js")).redactor;

function checkOptions(options: ContextOptions): void {
  const { root, directory, database, queue, namespace, tiers, retainDays, countTokens, now } = options;
  for (const [name, value] of Object.entries({ root, directory, database, queue, global: options.global })) {
    optional(value, () => checkText(name, value));
  }
  for (const [name, value] of Object.entries({
    countTokens,
    now,
    reviewer: options.reviewer,
    projects: options.projects,
    onDatabaseFault: options.onDatabaseFault,
  })) {
    if (value !== undefined && typeof value !== "function") throw invalid(name, "a function", value);
  }
  for (const [name, size] of Object.entries(tiers ?? {})) optional(size, () => checkInteger(`tiers.${name}`, size, 0));
  for (const name of ["classifier", "embeddings"] as const) optional(options[name], (it) => checkObject(name, it));
  optional(namespace, () => checkName("namespace", namespace));
  optional(options.busyTimeoutMs, (value) => checkInteger("busyTimeoutMs", value, 0));
  if (retainDays !== undefined && !(retainDays > 0)) throw invalid("retainDays", "a number above 0", retainDays);
}

/** Makes a classifier on first use, and again when the project's custom intents have changed. */
function classifiers(
  { classifier: given = {} }: ContextOptions,
  project: Project,
): Pick<Runtime, "classifier" | "customIntents"> {
  const made = new Map<string, Classifier>();
  async function customIntents() {
    const own = "classify" in given ? [] : (given.intents ?? []);
    const { intents } = (await project.readConfig()).settings;
    return [...own, ...intents.filter((intent) => !own.some(({ name }) => name === intent.name))];
  }
  async function classifier(llm = false) {
    if ("classify" in given) return given;
    const intents = await customIntents();
    const key = JSON.stringify([llm, intents]);
    const found =
      made.get(key) ?? (await import("@cc/intent")).createClassifier(llm ? { ...given, intents } : { intents });
    made.set(key, found);
    return found;
  }
  return { classifier, customIntents };
}

/** Reads as empty and refuses writes, so that namespaces do not meet in the working folder's plan. */
export function noProject(): Project {
  const message = "This namespace has no plan or project rules. Give openContext a root of its own for them.";
  const refuse = () => Promise.reject(new CcError("INVALID_STATE", message));
  const absent = openProject({ root: resolve(`no-plan-${Math.random()}`) });
  return { ...absent, commit: refuse, apply: refuse, tidy: refuse, repairIds: refuse };
}

export async function createRuntime(options: ContextOptions): Promise<Runtime> {
  checkOptions(checkObject("The options", options));
  const { directory, database, namespace, busyTimeoutMs, embeddings, now = () => new Date() } = options;
  const root = options.root?.startsWith("file://") ? fileURLToPath(options.root) : resolve(options.root ?? ".");
  const hasPlan = options.root !== undefined || (namespace ?? "default") === "default";
  const project = hasPlan ? await openProject({ root, directory, now }) : noProject();
  const vectors = embeddings && (await import("./embeddings/vectors.js")).createVectors(embeddings);
  const { store, ready } = keepOpen(options, () => {
    vectors?.clear();
    return openStore({
      database,
      namespace,
      project: options.project,
      worktree: hasPlan ? root : undefined,
      busyTimeoutMs,
      now,
      loadRedactor,
    });
  });
  await ready().catch((error) => excuseFault(options, error));
  return {
    options,
    root,
    store,
    global: openGlobal(options, store),
    project: sharedProject(project, { root, store, now }),
    ...classifiers(options, project),
    vectors,
    countTokens: options.countTokens ?? estimateTokens,
    now,
  };
}
