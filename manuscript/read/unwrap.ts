import type { Language } from "../../domain/text/language.js";
import { paragraphText, withoutEmphasis } from "./emphasis.js";
import type { Line } from "./source.js";

/** How a text is hard-wrapped. */
export interface Wrap {
  /** In characters, with the indent. */
  width: number;
  /** The blank lines between the lines of one paragraph: none, or one in a double-spaced file. */
  gap: number;
  /** The indent of a paragraph's later lines. */
  indent: number;
  /** Whether a blank line or an indent shows where a paragraph starts. */
  marksParagraphs: boolean;
}

interface Script {
  /** No file is wrapped narrower than this; shorter lines are verse. */
  narrowest: number;
  /** Where the width lies among the lengths of cut lines: Chinese lines are all as long, English ones are ragged. */
  widthQuantile: number;
  /** Whether the break between two lines falls where no writer would put one. */
  isCut(line: string, next: string): boolean;
  /** How long the line would be with the next line's first word or character on it. */
  reach(length: number, next: string): number;
  /** How far short of the width a full line may fall: texts are wrapped by eye, or corrected since. */
  slack(width: number): number;
  space(line: string, next: string): string;
}

const WIDEST = 140;
const SENTENCE_END = /[。！？…：.!?:][”’」』）"')_]{0,3}$/;
const OPENING_QUOTE = /^[“「『"]/;

const SCRIPTS: Record<Language, Script> = {
  zh: {
    narrowest: 17,
    widthQuantile: 0.5,
    isCut: (line, next) => /\p{Script=Han}/u.test(line.slice(-1)) || /^[，。、；！？”」]/.test(next),
    reach: (length) => length + 1,
    slack: () => 2,
    space: (line, next) => (/[\w,.;:!?]/.test(line.slice(-1)) && /^[a-z]/i.test(next) ? " " : ""),
  },
  en: {
    narrowest: 28,
    widthQuantile: 0.95,
    isCut: (line, next) => /[\p{L},;]/u.test(line.slice(-1)) && /^\p{Ll}/u.test(next),
    reach: (length, next) => length + 1 + `${next.slice(0, 40)} `.indexOf(" "),
    slack: (width) => 0.14 * width,
    space: (line, next) => (/\S[-—]$/.test(line.slice(-2)) || /^(—|--)\S/.test(next) ? "" : " "),
  },
};

function lengthOf(line: Line): number {
  return line.indent + line.text.length;
}

function isFull(line: Line, next: Line, width: number, script: Script): boolean {
  return script.reach(lengthOf(line), next.text) > width - script.slack(width);
}

function hasClauses(line: Line): boolean {
  return /[，。；,.;]/.test(line.text);
}

function quantile(values: number[], share: number): number {
  return Uint32Array.from(values).sort()[Math.floor(share * (values.length - 1))] ?? 0;
}

function wrapAt(lines: Line[], gap: number, script: Script, fewest: number): Wrap | null {
  const cuts: [Line, Line][] = [];
  lines.forEach((next, at) => {
    const line = lines[at - 1];
    if (line && next.gap === gap && lengthOf(line) >= script.narrowest - 8 && script.isCut(line.text, next.text))
      cuts.push([line, next]);
  });
  if (cuts.length < Math.max(fewest, (gap === 0 ? 0.05 : 0.3) * lines.length)) return null;
  const width = quantile(
    cuts.map(([line]) => lengthOf(line)),
    script.widthQuantile,
  );
  const full = cuts.filter(([line, next]) => isFull(line, next, width, script));
  const overlong = lines.filter((line) => lengthOf(line) > 1.3 * width + 4).length;
  if (width < script.narrowest || width > WIDEST || full.length < 0.7 * cuts.length || overlong > 0.1 * full.length)
    return null;
  const indent = quantile(
    full.map(([, next]) => next.indent),
    0.5,
  );
  const starts = lines.filter((_, at) => {
    const [line, next] = [lines[at - 1], lines[at]];
    return line && next && !isFull(line, next, width, script) && SENTENCE_END.test(line.text.slice(-5));
  });
  const marked = starts.filter((line) => line.gap > gap || line.indent > indent).length;
  return { width, gap, indent, marksParagraphs: marked >= starts.length / 2 };
}

/** A text is hard-wrapped if at least `fewest` lines break in mid-sentence, and those at much the same length. */
export function wrapOf(lines: Line[], language: Language, fewest: number): Wrap | null {
  const single = wrapAt(lines, 0, SCRIPTS[language], fewest);
  // Blank lines are joined only in what is plainly prose.
  const isProse = lines.filter(hasClauses).length > lines.length / 2;
  return single ?? (isProse ? wrapAt(lines, 1, SCRIPTS[language], Math.max(fewest, 6)) : null);
}

function runsOn(line: Line, next: Line, wrap: Wrap, script: Script): boolean {
  if (next.gap !== wrap.gap || line.level !== undefined || next.level !== undefined) return false;
  if (!/[\p{L}\p{N}]/u.test(line.text) || /^([*＊※◇◆=-] ?){3}/.test(next.text)) return false;
  const length = lengthOf(line);
  const isCut = script.isCut(line.text, next.text);
  const isFilled = isFull(line, next, wrap.width, script);
  const isEnd = SENTENCE_END.test(line.text.slice(-5));
  // An indent starts a paragraph or a verse, except within a block of prose that is indented as a whole.
  if (next.indent > wrap.indent) return isFilled && isCut && line.indent >= next.indent;
  if (!isFilled) return isCut && length > 0.6 * wrap.width;
  if (length > 1.3 * wrap.width + 4) return isCut;
  if (wrap.marksParagraphs || !isEnd) return true;
  // Only a line that is full to the brim hides the end of a paragraph, and speech tends to have paragraphs of its own.
  return (
    script.reach(length, next.text) > wrap.width &&
    !OPENING_QUOTE.test(next.text) &&
    !/[”」』"]/.test(line.text.slice(-1))
  );
}

/** The wrap of each line in a passage, such as a quoted letter, that is wrapped when the text around it is not. */
function passageWraps(lines: Line[], script: Script): Map<Line, Wrap> {
  const wraps = new Map<Line, Wrap>();
  let passage: Line[] = [];
  for (const line of [...lines, undefined]) {
    const [first] = passage;
    if (line && first && Math.abs(lengthOf(line) - lengthOf(first)) <= 3) {
      passage.push(line);
      continue;
    }
    // Lines of one length without punctuation are verse or a list.
    const isProse = passage.length > 4 && passage.filter(hasClauses).length > passage.length / 2;
    const wrap = isProse ? wrapAt(line ? [...passage, line] : passage, passage[1]?.gap ?? 0, script, 3) : null;
    if (wrap) for (const member of passage) wraps.set(member, { ...wrap, marksParagraphs: false });
    passage = line ? [line] : [];
  }
  return wraps;
}

/** The lines as paragraphs, with one blank line between them. */
export function unwrap(lines: Line[], usual: Wrap | null, language: Language): string {
  const script = SCRIPTS[language];
  const passages = usual ? undefined : passageWraps(lines, script);
  const paragraphs: string[] = [];
  let parts: Parameters<typeof paragraphText>[0] = [];
  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    const wrap = usual ?? passages?.get(line);
    const goesOn = next && wrap && runsOn(line, next, wrap, script);
    const joint = goesOn ? script.space(line.text, next.text) : "";
    parts.push({ line: line.level === undefined ? line : withoutEmphasis(line), joint });
    if (goesOn) continue;
    paragraphs.push(paragraphText(parts));
    parts = [];
  }
  return paragraphs.join("\n\n");
}
