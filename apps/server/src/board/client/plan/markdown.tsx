import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

/** Reading inline markup can take quadratic time, so a longer text stays plain. */
const LONGEST = 30_000;

export const safeAddress = (url: string) => (/^https?:\/\//i.test(url) ? url : undefined);

/** Builds elements from the parser's tokens, so no string is ever read as HTML. Tags show as typed, and images as links. */
export function Markdown({ text }: { text: string }) {
  const content = useMemo(() => (text.length > LONGEST ? <p class="prose">{text}</p> : all(Lexer.lex(text))), [text]);
  return <div class="markdown">{content}</div>;
}

const all = (tokens: Token[] = []): ComponentChildren => (tokens as MarkedToken[]).map(element);

function element(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case "heading":
      return <h3 data-depth={token.depth}>{all(token.tokens)}</h3>;
    case "paragraph":
      return <p>{all(token.tokens)}</p>;
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return <token.type>{all(token.tokens)}</token.type>;
    case "list": {
      const items = token.items.map((item, at) => (
        <li key={at}>
          {item.task && (item.checked ? "☑ " : "☐ ")}
          {all(item.tokens)}
        </li>
      ));
      return token.ordered ? <ol start={token.start || 1}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return (
        <table>
          {[token.header, ...token.rows].map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, at) =>
                row ? <td key={at}>{all(cell.tokens)}</td> : <th key={at}>{all(cell.tokens)}</th>,
              )}
            </tr>
          ))}
        </table>
      );
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
    case "image":
      return (
        <a href={safeAddress(token.href)} target="_blank" rel="noreferrer">
          {token.text ? all(token.tokens) : token.href}
        </a>
      );
    case "text":
      return token.tokens ? all(token.tokens) : token.text;
    case "escape":
      return token.text;
    case "hr":
    case "br":
      return <token.type />;
    default:
      return token.type === "def" ? null : token.raw;
  }
}
