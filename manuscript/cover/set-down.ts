import { charactersOf } from "./find-fonts.js";
import type { Lettering } from "./lettering.js";
import { type Colours, smallPrint } from "./palettes.js";
import { authorBlock, taglineBlock } from "./set-across.js";
import { CENTRE, tag } from "./svg.js";
import { column, columnLength } from "./typeset.js";

/** Downwards, a pause is shown by a new column or a gap. Other punctuation would need forms of its own. */
const PAUSES = /[\s，,、。·；]+/u;

/** The phrases of a text that can be set downwards, or none. */
function phrasesOf(text: string, most: number, longest: number): string[] {
  const phrases = text.split(PAUSES).filter(Boolean);
  const fits = (phrase: string): boolean => /^\p{Script=Han}+$/u.test(phrase) && charactersOf(phrase).length <= longest;
  return phrases.length <= most && phrases.every(fits) ? phrases : [];
}

export function suitsColumns({ language, title, subtitle }: Lettering): boolean {
  return language === "zh" && !subtitle && phrasesOf(title, 2, 5).length > 0;
}

const NAME_SIZE = 27;
const SEAL_SIZE = 28;
const TAGLINE_SIZE = 21;
/** How far the second column of a title starts below the first, in ems. */
const STAGGER = 0.6;

/** The author's name over a seal, ending at `bottom`, or lower if it would begin above `top`. */
function signature(words: Lettering, colours: Colours, at: { x: number; top: number; bottom: number }): string {
  const style = { fonts: words.regular, fill: colours.ink, tracking: 0.22 };
  const length = columnLength(words.author, style) * NAME_SIZE + 14;
  const top = Math.max(at.top, at.bottom - SEAL_SIZE - length);
  const square = { x: at.x - SEAL_SIZE / 2, y: top + length, width: SEAL_SIZE, height: SEAL_SIZE };
  return (
    column(words.author, style, { x: at.x, top, size: NAME_SIZE }) +
    tag("rect", { ...square, rx: 3, fill: colours.accent }) +
    column(words.seal, { ...style, fill: colours.sky }, { x: at.x, top: square.y + 4, size: SEAL_SIZE - 8 })
  );
}

/**
 * A short Chinese title in one or two columns, read from the right, between the tagline and the author. Either of
 * those that cannot be set downwards goes across, above or below.
 */
export function setDown(words: Lettering, colours: Colours, field: { top: number; bottom: number }): string {
  const sayings = phrasesOf(words.tagline, 2, 15);
  const isSigned = /^\p{Script=Han}{1,8}$/u.test(words.author);
  const over = sayings.length > 0 ? null : taglineBlock(words, smallPrint(colours));
  const under = isSigned ? null : authorBlock(words, colours.ink);
  const from = field.top + (over ? over.height + 30 : 0);
  const to = field.bottom - (under ? under.height + 32 : 0);

  const phrases = phrasesOf(words.title, 2, 5);
  const style = { fonts: words.bold, fill: colours.ink, tracking: 0.06 };
  const length = Math.max(...phrases.map((phrase, index) => columnLength(phrase, style) + index * STAGGER));
  const size = Math.min((to - from) / length, phrases.length > 1 ? 116 : length > 1 ? 172 : 240);
  const top = (from + to - length * size) / 2;
  const half = (size * (phrases.length * 1.2 - 0.2)) / 2;

  const title = phrases.map((phrase, index) =>
    column(phrase, style, { x: CENTRE + half - size * (0.5 + index * 1.2), top: top + index * STAGGER * size, size }),
  );
  const small = { fonts: words.regular, fill: smallPrint(colours), tracking: 0.2 };
  const depth = Math.max(0, ...sayings.map((saying) => columnLength(saying, small) * TAGLINE_SIZE));
  const tagline = sayings.map((saying, index) => {
    const x = CENTRE + half + 42 + (sayings.length - 1 - index) * 32;
    return column(saying, small, { x, top: Math.min(top + size * 0.06, to - depth), size: TAGLINE_SIZE });
  });
  return [
    over?.draw(field.top),
    ...tagline,
    ...title,
    isSigned ? signature(words, colours, { x: CENTRE - half - 46, top: from, bottom: top + length * size }) : "",
    under?.draw(top + length * size + 32),
  ].join("");
}
