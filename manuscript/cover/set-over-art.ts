import type { Lettering } from "./lettering.js";
import { authorBlock, stack, taglineBlock, titleBlock } from "./set-across.js";
import { gradient, tag, WIDTH } from "./svg.js";

const LIGHT = "#fffaf0";
const DARK = "#15131a";
const MARGIN = 54;
const FADE = 150;

interface Veil {
  ink: string;
  colour: string;
  opacity: number;
}

/**
 * Dark ink for a part of the picture that is light throughout, and light ink for any other. The veil under it is just
 * thick enough for a contrast of 4.5 to 1 in all but a twentieth of the part.
 */
function veilFor(rows: number[][]): Veil {
  const sorted = rows.flat().sort((one, other) => one - other);
  const at = (share: number): number => sorted[Math.floor(sorted.length * share)] ?? 0;
  return at(0.25) > 0.6
    ? { ink: DARK, colour: LIGHT, opacity: Math.max(0.15, 1 - 0.42 / (1 - at(0.05))) }
    : { ink: LIGHT, colour: "#000000", opacity: Math.max(0.2, 1 - 0.42 / at(0.95)) };
}

/** Even from y = 0 to `depth`, then fading on a curve, since a straight fade shows its edges. */
function drawVeil(id: string, { colour, opacity }: Veil, depth: number): string {
  const height = depth + FADE;
  const stops = Array.from({ length: 11 }, (_, step): [number, string, number] => [
    (depth + (FADE * step) / 10) / height,
    colour,
    (opacity * (1 + Math.cos((Math.PI * step) / 10))) / 2,
  ]);
  return gradient(id, stops) + tag("rect", { width: WIDTH, height, fill: `url(#${id})` });
}

/** The title at the head and the author at the foot, which leaves the middle of the picture clear. */
export function setOverArt(words: Lettering, lightness: number[][], height: number, bottom: number): string {
  const rowsBetween = (from: number, to: number): number[][] =>
    lightness.slice(Math.floor((from / height) * lightness.length), Math.ceil((to / height) * lightness.length));
  // The blocks inherit their colour, which depends on how much of the picture they turn out to cover.
  const title = titleBlock(words, "inherit", height * (words.title.length > 40 ? 0.4 : 0.27));
  const credit = stack(20, taglineBlock(words, "inherit"), authorBlock(words, "inherit"));
  const creditTop = bottom - 44 - credit.height;
  const head = veilFor(rowsBetween(MARGIN, MARGIN + title.height));
  const foot = veilFor(rowsBetween(creditTop, bottom - 44));
  const upsideDown = { transform: `matrix(1 0 0 -1 0 ${height})` };
  return [
    drawVeil("head", head, MARGIN + title.height - 10),
    credit.height > 0 ? tag("g", upsideDown, drawVeil("foot", foot, height - creditTop - 10)) : "",
    tag("g", { fill: head.ink }, title.draw(MARGIN)),
    tag("g", { fill: foot.ink }, credit.draw(creditTop)),
  ].join("");
}
