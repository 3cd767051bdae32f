import { type Style, type StyledText, STYLES, textOf, withMarks } from "../../domain/text/marks.js";
import { parseMarkdown } from "./markdown-inline.js";
import type { Line } from "./source.js";

export type Emphasis = Partial<Record<Style, boolean>>;

/** Gives the lines that were made of some runs their styles. They must be in order, and lack only spaces and controls. */
export function withRuns(lines: Line[], runs: StyledText[]): Line[] {
  if (!runs.some((run) => run.italic || run.bold || run.text.includes("*"))) return lines;
  const whole = textOf(runs).toWellFormed();
  let [at, index, runEnd] = [0, -1, 0];
  return lines.map((line) => {
    const own: StyledText[] = [];
    for (const { 0: unit } of line.text.matchAll(/[^]/g)) {
      const isSpace = /\s/.test(unit);
      if (!isSpace) at = Math.max(at, whole.indexOf(unit, at));
      while (runEnd <= at && index < runs.length - 1) runEnd += runs[++index]?.text.length ?? 0;
      const [last, run] = [own.at(-1), runs[index]];
      if (last && STYLES.every((style) => last[style] === run?.[style])) last.text += unit;
      else own.push({ ...run, text: unit });
      if (!isSpace || /\s/.test(whole.charAt(at))) at++;
    }
    return { ...line, runs: own };
  });
}

/** A heading as a line of text: without its styles, and with its asterisks as its own. */
export function withoutEmphasis(line: Line): Line {
  const isTyped = line.runs === undefined && line.markdown === undefined && line.level === undefined;
  return isTyped ? line : { ...line, markdown: undefined, runs: [{ text: line.text }] };
}

/** The lines of one paragraph as chapter text, each with what joins it to the next. A TXT file's stay as typed. */
export function paragraphText(parts: { line: Line; joint: string }[]): string {
  if (parts.some(({ line }) => line.markdown !== undefined))
    return withMarks(parseMarkdown(parts.map(({ line, joint }) => (line.markdown ?? line.text) + joint).join("")));
  if (parts.every(({ line }) => !line.runs)) return parts.map(({ line, joint }) => line.text + joint).join("");
  return withMarks(
    parts.flatMap(({ line: { text, runs = [{ text }] }, joint }) => [...runs, { ...runs.at(-1), text: joint }]),
  );
}
