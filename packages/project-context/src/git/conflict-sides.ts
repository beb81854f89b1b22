import { type Document, parseDocument } from "../files/document.js";

/** The two files that a conflicted one stands for, or `undefined` unless both parse. It must run inside `withYaml`. */
export function conflictSides({ file, content }: Document): { ours: Document; theirs: Document } | undefined {
  const texts = { ours: "", theirs: "" };
  let section: "both" | "ours" | "base" | "theirs" = "both";
  for (const line of content.text.split(/(?<=\n)/)) {
    if (/^<{7}(?:\s|$)/.test(line)) section = "ours";
    else if (section === "ours" && /^\|{7}(?:\s|$)/.test(line)) section = "base";
    else if (section !== "both" && /^={7}(?:\s|$)/.test(line)) section = "theirs";
    else if (section === "theirs" && /^>{7}(?:\s|$)/.test(line)) section = "both";
    else {
      if (section === "both" || section === "ours") texts.ours += line;
      if (section === "both" || section === "theirs") texts.theirs += line;
    }
  }
  const side = (text: string) => ({ ...parseDocument(file, Buffer.from(text)), content: { ...content, text } });
  const [ours, theirs] = [side(texts.ours), side(texts.theirs)];
  return section !== "both" || ours.broken || theirs.broken ? undefined : { ours, theirs };
}
