import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import Slugger from "github-slugger";
import { marked, type Token } from "marked";
import { expect, it } from "vitest";
import { root } from "../packaging/workspace.js";

interface Page {
  links: string[];
  anchors: Set<string>;
}

const plainText = (tokens: Token[] = []): string =>
  tokens
    .filter(({ type }) => type !== "html")
    .map((token) => ("tokens" in token ? plainText(token.tokens) : "text" in token ? token.text : ""))
    .join("");

function parsePage(markdown: string): Page {
  const page: Page = { links: [], anchors: new Set() };
  const slugger = new Slugger();
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === "link" || token.type === "image") page.links.push(token.href);
    if (token.type === "heading") page.anchors.add(slugger.slug(plainText(token.tokens)));
    if (token.type !== "html") return;
    for (const [, name, value = ""] of token.raw.matchAll(/\s(href|src|id|name)="([^"]*)"/g)) {
      if (name === "href" || name === "src") page.links.push(value);
      else page.anchors.add(value);
    }
  });
  return page;
}

/** Goes by the list of files, so that a link in the wrong letter case or to an ignored file is broken everywhere. */
function brokenLinks(files: string[], read: (file: string) => string): string[] {
  const pages = new Map(files.filter((it) => it.endsWith(".md")).map((it) => [it, parsePage(read(it))]));

  function resolves(from: string, link: string): boolean {
    const [, path = "", anchor = ""] = /^([^?#]*)[^#]*#?(.*)$/.exec(link)?.map(decodeURIComponent) ?? [];
    const base = path.startsWith("/") ? "." : posix.dirname(from);
    const target = path ? posix.join(base, path).replace(/\/$/, "") : from;
    if (target !== "." && !files.some((file) => file === target || file.startsWith(`${target}/`))) return false;
    const page = pages.get(target) ?? pages.get(posix.join(target, "README.md"));
    return !anchor || (page ? page.anchors.has(anchor) : /^L\d+(?:-L\d+)?$/.test(anchor));
  }

  return [...pages].flatMap(([file, { links }]) =>
    links
      .filter((link) => !/^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(link) && !resolves(file, link))
      .map((link) => `${file}: ${link}`),
  );
}

it("tells a broken link or anchor from a sound one", () => {
  const files: Record<string, string> = {
    "README.md": "[a](docs/a.md#the-fit-call) [b](docs/) [c](docs/a.md#制限-1) [d](mailto:x) `[e](code.md)`",
    "docs/a.md": '# The `fit` call\n## 制限\n## 制限\n[a](../README.md) [b](A.md) [c](#gone)\n\n<img src="gone.png">',
  };
  expect(brokenLinks(Object.keys(files), (file) => files[file] ?? "")).toEqual([
    "docs/a.md: A.md",
    "docs/a.md: #gone",
    "docs/a.md: gone.png",
  ]);
});

it("finds the target of every relative link and anchor in the repository's Markdown", ({ skip }) => {
  skip(!existsSync(join(root, ".git")), "This needs a git clone, to list its files.");
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = execFileSync("git", list, { cwd: root, encoding: "utf8" })
    .split("\0")
    .filter((file) => file && existsSync(join(root, file)));
  expect(files).toContain("docs/library.md");
  expect(brokenLinks(files, (file) => readFileSync(join(root, file), "utf8"))).toEqual([]);
});
