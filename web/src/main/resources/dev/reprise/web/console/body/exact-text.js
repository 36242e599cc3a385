import { diffArrays } from "../lib/diff/index.es6.js";

// A textarea turns every CRLF and CR into LF, and a byte-order mark in it is deleted unseen.
// These two functions carry a body through one without changing what the operator did not touch.

const MARK = /^\uFEFF/;
const LINE_END = /\r\n|\r|\n/g;

/** Bounds the time that one keystroke can take. Past it, lines are paired by position. */
export const MOST_EDITS = 400;

export const withoutMark = (text) => text.replace(MARK, "");

export const forEditing = (original) => withoutMark(original).replace(LINE_END, "\n");

/** What was typed, with the original's mark and each line's own ending. A new line ends like the one before it. */
export function asEdited(original, typed) {
  const ends = original.match(LINE_END) ?? [];
  const lines = typed.split("\n");
  const sources = sourcesOf(forEditing(original).split("\n"), lines);
  let end = ends[0] ?? "\n";
  const ended = lines.map((line, index) => {
    const previous = end;
    end = ends[sources[index]] ?? end;
    // An empty line ending in LF after one ending in CR would read as a single CRLF.
    if (index > 0 && line === "" && previous === "\r" && end === "\n") end = "\r";
    return index < lines.length - 1 ? line + end : line;
  });
  return (original.match(MARK)?.[0] ?? "") + ended.join("");
}

/** For each line of `after`, the index of the line of `before` that it keeps or replaces, if any. */
function sourcesOf(before, after) {
  const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!changes) return after.map((_, index) => index);
  let next = 0;
  let replaced = [];
  return changes.flatMap(({ added, removed, value }) => {
    if (added) return value.map((_, index) => replaced[index]);
    const indexes = value.map(() => next++);
    replaced = removed ? indexes : [];
    return removed ? [] : indexes;
  });
}
