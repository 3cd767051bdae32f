// A writer who may change several paragraphs is shown them with numbers, and replies with only those that it changes.
import type { TextSpan } from "../text/quotes.js";

export interface Edit extends TextSpan {
  text: string;
}

/** The text, with a number from 1 before each of the paragraphs that are open to change. */
export function withNumbers(text: string, open: TextSpan[]): string {
  const parts = open.map(({ start }, index) => `${text.slice(open[index - 1]?.start ?? 0, start)}[${index + 1}] `);
  return parts.join("") + text.slice(open.at(-1)?.start ?? 0);
}

const NUMBER = /^[ \t]*[[【［](\d{1,4})(?: ?[-–—~] ?(\d{1,4}))?[\]】］]/gm;

/**
 * The edits of a reply, in order, or null if it has no numbers. `[3]` replaces one paragraph and `[3-5]` a run of them.
 * An edit is left out if it is blank, overlaps another, or would reach text that was not open.
 */
export function numberedEdits(reply: string, text: string, open: TextSpan[]): Edit[] | null {
  const heads = Array.from(reply.matchAll(NUMBER));
  if (heads.length === 0) return null;
  const edits = heads.flatMap(({ 0: head, 1: from, 2: to = from, index }, at) => {
    const [first, last] = [open[Number(from) - 1], open[Number(to) - 1]];
    const written = reply.slice(index + head.length, heads[at + 1]?.index).trim();
    if (!first || !last || last.start < first.start || !written) return [];
    const run = open.slice(Number(from) - 1, Number(to));
    const isUnbroken = run.every(({ end }, next) => !text.slice(end, run[next + 1]?.start ?? end).trim());
    return isUnbroken ? { start: first.start, end: last.end, text: written } : [];
  });
  const kept: Edit[] = [];
  for (const edit of edits.sort((a, b) => a.start - b.start))
    if (edit.start >= (kept.at(-1)?.end ?? 0)) kept.push(edit);
  return kept;
}
