import type { TextSpan } from "./quotes.js";

/** Each opening mark, and the marks that close it. Models mix straight and curly quotes within one speech. */
const CLOSERS: Record<string, string> = { "“": '”"', '"': '"”', "「": "」", "『": "』", "‘": "’" };
const MARKS = /[“”"「」『』‘’\r\n]/g;
const SPACED_LETTER = /[\p{sc=Latin}\p{N}]/u;
const ELISION = /^(?:tis|twas|twere|twill|twould|em|til|cause|bout|n|\d\ds?)\b/i;

/** British speech is often typed with the apostrophe, which opens a quote only where a word begins. */
function curled(text: string): string {
  return text.replace(/(?<=^|[\s([—–*_])'(?=[^\s,;:!?)\]])/g, "‘").replaceAll("'", "’");
}

function opens(text: string, at: number): boolean {
  const before = text[at - 1] ?? "";
  if (text[at] === "‘") return !SPACED_LETTER.test(before) && !ELISION.test(text.slice(at + 1, at + 8));
  // A straight mark after a digit means inches.
  return text[at] === '"' ? !/\d/.test(before) : (text[at] ?? "") in CLOSERS;
}

/** Where speech is quoted, marks included, in order and without nesting. An unclosed quote ends with its paragraph. */
export function dialogueSpans(typed: string): TextSpan[] {
  const text = curled(typed);
  const spans: TextSpan[] = [];
  let start = -1;
  /** A ’ straight after a letter may end a quote or a word (the boys’ boat), so it closes only if no surer one follows. */
  let doubtfulEnd = -1;
  /** How many “ are open inside a speech that began with one. Each may instead follow a speech that was left unclosed. */
  let inner = 0;
  const close = (end: number): void => {
    spans.push({ start, end });
    [start, doubtfulEnd, inner] = [-1, -1, 0];
  };

  for (const { 0: mark, index } of `${text}\n`.matchAll(MARKS)) {
    if (mark === "‘" && text[start] === "‘" && doubtfulEnd >= 0 && opens(text, index)) close(doubtfulEnd);
    if (start < 0) {
      if (opens(text, index)) start = index;
    } else if (mark === "\n" || mark === "\r") {
      close(doubtfulEnd >= 0 ? doubtfulEnd : index);
    } else if (mark === "“" && text[start] === "“") {
      inner++;
    } else if (mark === "”" && inner > 0) {
      [doubtfulEnd, inner] = [index + 1, inner - 1];
    } else if (CLOSERS[text[start] ?? ""]?.includes(mark)) {
      if (mark !== "’") close(index + 1);
      else if (SPACED_LETTER.test(text[index + 1] ?? "")) continue;
      else if (SPACED_LETTER.test(text[index - 1] ?? "")) doubtfulEnd = index + 1;
      else close(index + 1);
    }
  }
  return spans;
}
