import type { Language } from "../../domain/text/language.js";
import type { Lettering } from "./lettering.js";
import { type Colours, smallPrint } from "./palettes.js";
import { CENTRE, tag } from "./svg.js";
import { block, type Block } from "./typeset.js";

const TITLES: Record<Language, { largest: number; leading: number; tracking: number }> = {
  zh: { largest: 140, leading: 1.24, tracking: 0.04 },
  en: { largest: 112, leading: 1.08, tracking: 0.03 },
};

const MEASURE = 480;

/** Blocks one under another, with a gap between those that are there. */
export function stack(gap: number, ...given: (Block | null)[]): Block {
  const blocks = given.filter((part) => part !== null);
  const above = (count: number): number => blocks.slice(0, count).reduce((sum, { height }) => sum + height + gap, 0);
  return {
    height: Math.max(0, above(blocks.length) - gap),
    draw: (top) => blocks.map((part, index) => part.draw(top + above(index))).join(""),
  };
}

export function taglineBlock({ tagline, regular }: Lettering, fill: string): Block | null {
  return block(
    tagline,
    { fonts: regular, fill, tracking: 0.05 },
    { width: 440, height: 56, largest: 21, leading: 1.45 },
  );
}

export function authorBlock({ author, seal, regular }: Lettering, fill: string): Block | null {
  const room = { width: 440, height: 58, largest: 28, leading: 1.35 };
  return block(`${author} ${seal}`.trim(), { fonts: regular, fill, tracking: 0.14 }, room);
}

/** The title over its subtitle, no higher together than `height`. */
export function titleBlock(words: Lettering, fill: string, height: number): Block {
  const { tracking, leading, largest } = TITLES[words.language];
  const subtitleRoom = { width: 440, height: height * 0.4, largest: 32, leading: 1.35 };
  const subtitle = block(words.subtitle, { fonts: words.regular, fill, tracking: 0.08 }, subtitleRoom);
  // A title of a few letters would be lost at the size that suits a few words.
  const type = { leading, largest: words.title.length <= 4 ? largest * 1.4 : largest };
  const room = { ...type, width: MEASURE, height: height - (subtitle ? subtitle.height + 34 : 0) };
  return stack(34, block(words.title, { fonts: words.bold, fill, tracking }, room), subtitle);
}

function rule(fill: string): Block {
  const d = "M-62-.6h48v1.2h-48ZM14-.6h48v1.2h-48ZM0-5l5 5-5 5-5-5Z";
  return { height: 10, draw: (top) => tag("path", { d, fill, transform: `translate(${CENTRE} ${top + 5})` }) };
}

/** The tagline at the head of the field, and the title and author in the middle of what remains. */
export function setAcross(words: Lettering, colours: Colours, field: { top: number; bottom: number }): string {
  const { ink, accent } = colours;
  const tagline = taglineBlock(words, smallPrint(colours));
  const top = field.top + (tagline ? tagline.height + 46 : 10);
  const author = authorBlock(words, ink);
  const credit = author && stack(24, rule(accent), author);
  const title = titleBlock(words, ink, field.bottom - top - (credit ? credit.height + 34 : 0));
  const all = stack(34, title, credit);
  return (tagline?.draw(field.top) ?? "") + all.draw((top + field.bottom - all.height) / 2);
}
