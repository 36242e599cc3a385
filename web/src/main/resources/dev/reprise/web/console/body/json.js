import { html, useMemo } from "../preact.js";
import { withoutMark } from "./exact-text.js";

const LONGEST_FORMATTED = 100_000;
const DEEPEST_INDENT = 32;
const TOKEN = /"(?:[^"\\]|\\.)*"|\{\s*\}|\[\s*\]|[{}[\],:]|[^\s{}[\],:"]+/g;

export const looksLikeJson = (text) => /^\s*[{[]/.test(text);

/** The parser's complaint about a text, if it has one. */
export function jsonError(text) {
  try {
    JSON.parse(withoutMark(text));
    return undefined;
  } catch (error) {
    return error.message;
  }
}

export const formattable = (text) => text?.length <= LONGEST_FORMATTED && looksLikeJson(text) && !jsonError(text);

/** Indents valid JSON token by token, since parsing it would round big numbers and drop repeated fields. */
export function Formatted({ text }) {
  return useMemo(() => {
    let depth = 0;
    const line = () => `\n${"  ".repeat(Math.min(depth, DEEPEST_INDENT))}`;
    return text.match(TOKEN).map((token, index, tokens) => {
      if (token === "{" || token === "[") {
        depth++;
        return token + line();
      }
      if (token === "}" || token === "]") {
        depth--;
        return line() + token;
      }
      if (token === ",") return token + line();
      if (token === ":") return ": ";
      if (tokens[index + 1] === ":") return token;
      return html`<span class=${token.startsWith('"') ? "string" : "literal"}>${token}</span>`;
    });
  }, [text]);
}
