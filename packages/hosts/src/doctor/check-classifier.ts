import { openContext } from "@cc/core";
import { serviceOptions } from "@cc/settings";
import type { Site } from "../setup/site.js";
import { type Finding, fail, ok, warn } from "./finding.js";

const SAMPLE = "Never commit directly to the main branch.";

/** Classifies a fixed sentence, so none of the user's words are sent. */
export async function* checkClassifier({ root, settings }: Site): AsyncGenerator<Finding> {
  const { classifier } = serviceOptions(settings.variables);
  const cc = await openContext({ root, directory: settings.options.directory, classifier });
  try {
    const { fallback } = await cc.session("doctor").analyze(SAMPLE);
    const url = settings.variables.CLASSIFIER_API_URL;
    if (!url) yield ok("Offline. It sends nothing anywhere.");
    else if (!classifier)
      yield warn(
        `CLASSIFIER_API_URL is not used in review mode ${settings.review}.`,
        "Run ccx init --review api, or unset it.",
      );
    else if (!fallback) yield ok(`The model at ${new URL(url).host} answers.`);
    else {
      yield fail(
        `The model at ${new URL(url).host} failed, so the offline classifier stands in. ${fallback}`,
        "Check CLASSIFIER_API_URL, CLASSIFIER_API_KEY and CLASSIFIER_MODEL, or unset the URL.",
      );
    }
  } finally {
    await cc.close();
  }
}
