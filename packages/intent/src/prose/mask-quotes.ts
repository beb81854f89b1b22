const ENCLOSED =
  /`[^`\n]{1,200}`|"[^"\n]{1,400}"|“[^“”\n]{1,400}”|「[^「」\n]{1,200}」|『[^『』\n]{1,200}』|\([^()\n]{1,200}\)|（[^（）\n]{1,100}）|(?<![\w'])'[^'\n]{1,200}'(?!\w)/g;

/** The text with what stands in quotes and brackets overwritten, so that nothing is split there. */
export function maskQuotes(text: string): string {
  return text.replace(ENCLOSED, (found) => "_".repeat(found.length));
}
