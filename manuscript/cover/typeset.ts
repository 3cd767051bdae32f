import type { Font } from "fontkit";
import { evenLines, piecesOf } from "./break-lines.js";
import { charactersOf, type Fonts } from "./find-fonts.js";
import { CENTRE, tag } from "./svg.js";

// Text becomes outlines here. Left to itself, the renderer would choose fonts and draw boxes where it found none.

export interface Style {
  fonts: Fonts;
  fill: string;
  /** Space added after each character, in ems. */
  tracking: number;
}

/** Lettering that is centred across the cover, and waits to be told where its top is. */
export interface Block {
  height: number;
  draw: (top: number) => string;
}

/** A line at a size of 1, with its baseline at y = 0. `left` to `bottom` bound its ink. */
interface Line {
  outlines: string;
  advance: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const SPACE = 0.28;

function runsOf(text: string, fonts: Fonts): { font: Font | undefined; text: string }[] {
  const runs: { font: Font | undefined; text: string }[] = [];
  for (const character of charactersOf(text)) {
    const [font, last] = [fonts.get(character), runs.at(-1)];
    if (font && last?.font === font) last.text += character;
    else runs.push({ font, text: character });
  }
  return runs;
}

function shape(text: string, { fonts, tracking }: Style): Line {
  const line = { outlines: "", advance: 0, left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { font, text: run } of runsOf(text, fonts)) {
    if (!font) {
      line.advance += SPACE;
      continue;
    }
    const { glyphs, positions, direction } = font.layout(run, { liga: false });
    const em = 1 / font.unitsPerEm;
    for (const [index, { path }] of glyphs.entries()) {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const [x, y] = [line.advance + xOffset * em, -yOffset * em];
      // Tracking would part the joined letters of Arabic, and an accent from its letter.
      line.advance += xAdvance * em + (xAdvance > 0 && direction === "ltr" ? tracking : 0);
      if (path.commands.length === 0) continue;
      line.outlines += tag("path", { d: path.toSVG(), transform: `matrix(${em} 0 0 ${-em} ${x} ${y})` });
      line.left = Math.min(line.left, x + path.bbox.minX * em);
      line.right = Math.max(line.right, x + path.bbox.maxX * em);
      line.top = Math.min(line.top, y - path.bbox.maxY * em);
      line.bottom = Math.max(line.bottom, y - path.bbox.minY * em);
    }
  }
  return line.outlines ? line : { ...line, left: 0, right: 0, top: 0, bottom: 0 };
}

function place(line: Line, x: number, baseline: number, size: number, fill: string): string {
  return tag("g", { fill, transform: `translate(${x} ${baseline}) scale(${size})` }, line.outlines);
}

/** How far above the baseline the middle of a Chinese character lies, in ems. */
const HAN_MIDDLE = 0.38;

/** Chinese characters set downwards from `top`, each in a square of `size`. A space leaves half a square. */
export function column(text: string, style: Style, at: { x: number; top: number; size: number }): string {
  const characters = charactersOf(text);
  const drawn = characters.map((character, index) => {
    const line = shape(character, { ...style, tracking: 0 });
    const above = index === 0 ? 0 : columnLength(characters.slice(0, index).join(""), style) + style.tracking;
    const baseline = at.top + (above + 0.5 + HAN_MIDDLE) * at.size;
    return place(line, at.x - (line.advance * at.size) / 2, baseline, at.size, style.fill);
  });
  return drawn.join("");
}

/** In ems. */
export function columnLength(text: string, { tracking }: Style): number {
  return charactersOf(text).reduce((sum, character) => sum + (character === " " ? 0.5 : 1) + tracking, -tracking);
}

export interface Room {
  width: number;
  height: number;
  largest: number;
  /** From one baseline to the next, in ems. */
  leading: number;
}

/** One more line must make the type this much larger to be worth having. */
const WORTH_A_LINE = 1.22;
const MOST_LINES = 16;

/** Wraps a text into even lines, as large as the room allows. */
export function block(text: string, style: Style, room: Room): Block | null {
  const choices = evenLines(piecesOf(text), MOST_LINES, (piece) => shape(piece, style).advance).map((texts) => {
    const lines = texts.map((line) => shape(line, style));
    const width = Math.max(...lines.map(({ left, right }) => right - left));
    const rise = -(lines[0]?.top ?? 0);
    const depth = rise + (lines.length - 1) * room.leading + (lines.at(-1)?.bottom ?? 0);
    const size = Math.min(room.largest, room.width / width, room.height / depth);
    return { lines, rise, depth, size, merit: size / WORTH_A_LINE ** Math.min(lines.length, 4) };
  });
  const [best] = choices.sort((one, other) => other.merit - one.merit);
  if (!best) return null;
  const { lines, rise, depth, size } = best;
  const draw = (top: number): string[] =>
    lines.map((line, index) => {
      const x = CENTRE - ((line.left + line.right) / 2) * size;
      return place(line, x, top + (rise + index * room.leading) * size, size, style.fill);
    });
  return { height: depth * size, draw: (top) => draw(top).join("") };
}
