/** A number, a path, an identifier, a name or a quoted word. */
const CONCRETE = /\d|\w[/_.]\w|[`@$]|(?:^|\s)['"][\w@-]|[a-z][A-Z]|[a-z] [A-Z][a-z]|「|[\u3040-\u9fff] ?[A-Za-z]{2}/;
/** It explains or comments on the sentence before, and says little without that. */
const DEPENDENT =
  /^(?:this|that|it|these|those|they|which)(?:['’](?:s|ll|re)| (?:is|are|was|will|would|can|also|way|helps?|makes?|keeps?|ensures?|allows?))\b/i;

/** How much a sentence says when it is read alone. About 1 for a plain sentence. */
export function substanceOf(text: string): number {
  if (CONCRETE.test(text)) return 1.5;
  if (DEPENDENT.test(text)) return 0.4;
  const words = /[\u3040-\u9fff]/.test(text) ? text.length / 2.5 : text.split(" ").length;
  return words < 3 ? 0.5 : 1;
}
