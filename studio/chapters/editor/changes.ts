import { diff } from "@codemirror/merge";
import { ChangeSet } from "@codemirror/state";
import type { TextSpan } from "../../../domain/text/quotes.js";

const EFFORT = { scanLimit: 5000, timeout: 100 };

/** The small changes that make one text of another, so that the caret and highlights keep to their words. */
export function changesBetween(before: string, after: string): ChangeSet {
  const changes = before === after ? [] : diff(before, after, EFFORT);
  return ChangeSet.of(
    changes.map(({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: after.slice(fromB, toB) })),
    before.length,
    "\n",
  );
}

/** The editor counts a CRLF as one character, and so holds none. */
export function withUnixLines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** The margin asks about the same two texts for each of its findings. */
let last = { source: "", text: "", changes: ChangeSet.empty(0) };

/** Where a span of `source` stands in `text`, which is another state of the same chapter. */
export function spanIn(text: string, source: string, { start, end }: TextSpan): TextSpan {
  if (source === text) return { start, end };
  if (last.source !== source || last.text !== text) last = { source, text, changes: changesBetween(source, text) };
  const { changes } = last;
  const from = changes.mapPos(Math.min(start, source.length), 1);
  return { start: from, end: Math.max(from, changes.mapPos(Math.min(end, source.length), -1)) };
}
