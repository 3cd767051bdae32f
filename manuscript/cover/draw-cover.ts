import { createHash } from "node:crypto";
import { type CoverBrief, Motif, Palette } from "../../domain/novels/cover.js";
import { Refusal } from "../../domain/refusal.js";
import type { Book } from "../book.js";
import { artElement, sampleArt } from "./art.js";
import { systemFontFolders } from "./font-files.js";
import { letter, type Lettering } from "./lettering.js";
import { type Chance, MOTIF_HEIGHT, MOTIFS } from "./motifs.js";
import { PALETTES } from "./palettes.js";
import { render } from "./render.js";
import { setAcross } from "./set-across.js";
import { setDown, suitsColumns } from "./set-down.js";
import { setOverArt } from "./set-over-art.js";
import { gradient, tag, WIDTH } from "./svg.js";
import { block } from "./typeset.js";

export const COVER_SIZES = { platform: { width: 600, height: 800 }, ebook: { width: 1600, height: 2560 } };

export interface Cover extends Pick<Book, "title" | "author" | "language" | "traditional" | "rehearsal"> {
  /** Without one, the title decides the palette and the motif. */
  brief: CoverBrief | null;
  /** A PNG or JPEG of any size, which is cropped to fill the cover. */
  art: Uint8Array | null;
}

const BAND_HEIGHT = 40;

function chanceFrom(seed: string): Chance {
  let count = 0;
  return (min, max) =>
    min + ((max - min) * createHash("sha256").update(`${count++} ${seed}`).digest().readUInt32BE()) / 2 ** 32;
}

function styleOf(brief: Cover["brief"], chance: Chance): Pick<CoverBrief, "palette" | "motif"> {
  const pick = <Option>(options: Option[]): Option => options[Math.floor(chance(0, options.length))] ?? options[0]!;
  return brief ?? { palette: pick(Palette.options), motif: pick(Motif.options) };
}

/** The palette and the motif of a cover that nobody has designed. */
export function defaultStyle(title: string): Pick<CoverBrief, "palette" | "motif"> {
  return styleOf(null, chanceFrom(title));
}

function typographic({ title, brief }: Cover, words: Lettering, height: number): string {
  const chance = chanceFrom(title);
  const style = styleOf(brief, chance);
  const [colours, motif] = [PALETTES[style.palette], MOTIFS[style.motif]];
  const field = { top: height * 0.075, bottom: height - MOTIF_HEIGHT - height * 0.035 };
  return [
    gradient("sky", [
      [0.15, colours.sky],
      [0.85, colours.horizon],
    ]),
    tag("rect", { width: WIDTH, height, fill: "url(#sky)" }),
    tag("g", { transform: `translate(0 ${height - MOTIF_HEIGHT})` }, motif(colours, chance)),
    (suitsColumns(words) ? setDown : setAcross)(words, colours, field),
  ].join("");
}

async function painted(art: Uint8Array, words: Lettering, height: number, bottom: number): Promise<string> {
  const lightness = await sampleArt(art, height);
  if (!lightness)
    throw new Refusal(
      "unreadable",
      "art-unreadable",
      "The cover's picture is not a PNG or JPEG that can be drawn. Replace it, or have the cover made without one.",
    );
  // Black lies under a transparent picture, as it did when its lightness was sampled.
  const picture = tag("rect", { width: WIDTH, height }) + artElement(art, height);
  return picture + setOverArt(words, lightness, height, bottom);
}

function rehearsalBand({ rehearsal, regular }: Lettering, height: number): string {
  const style = { fonts: regular, fill: "#1b1c1e", tracking: 0.2 };
  const label = block(rehearsal, style, { width: 520, height: 24, largest: 20, leading: 1.2 });
  if (!label) return "";
  const band = tag("rect", { y: height - BAND_HEIGHT - 1, width: WIDTH, height: BAND_HEIGHT + 1, fill: "#f2c94c" });
  return band + label.draw(height - (BAND_HEIGHT + label.height) / 2);
}

/**
 * The cover as a PNG. Fonts are looked for in `fontFolders`, then in `systemFolders`. Refuses with `font-missing`
 * when a character has none, and with `art-unreadable` when the picture is damaged.
 */
export async function drawCover(
  cover: Cover,
  size: keyof typeof COVER_SIZES,
  fontFolders: string[],
  systemFolders: string[] = systemFontFolders(),
): Promise<Uint8Array> {
  const pixels = COVER_SIZES[size];
  const height = (WIDTH * pixels.height) / pixels.width;
  const tagline = cover.brief?.tagline ?? "";
  const words = await letter({ ...cover, tagline }, { given: fontFolders, system: systemFolders });
  const bottom = height - (words.rehearsal ? BAND_HEIGHT : 0);
  const face = cover.art ? await painted(cover.art, words, height, bottom) : typographic(cover, words, bottom);
  return render(face + rehearsalBand(words, height), pixels, "png");
}
