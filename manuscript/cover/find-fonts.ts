import { readFile } from "node:fs/promises";
import type { Font } from "fontkit";
import type { Script } from "../book.js";
import { fontFiles, type Weight } from "./font-files.js";

/** For each character that can be drawn, the font that draws it. */
export type Fonts = Map<string, Font>;

/** A Chinese collection holds a face for each region, and they differ in the shapes of characters and punctuation. */
const REGIONS: Record<Script, RegExp> = { "zh-Hans": /sc\b|gb/i, "zh-Hant": /tc\b/i, en: /sc\b/i };
const WEIGHTS: Record<Weight, { name: RegExp; value: number }> = {
  bold: { name: /bold/i, value: 700 },
  regular: { name: /regular|roman|^[^-]+$/i, value: 400 },
};

export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter("en").segment(text), ({ segment }) => segment);
}

async function openFace(path: string, script: Script, weight: Weight): Promise<Font | undefined> {
  const { create } = await import("fontkit");
  const merit = ({ postscriptName }: Font): number => {
    const name = postscriptName ?? "";
    return (
      Number(REGIONS[script].test(name)) * 2 +
      Number(WEIGHTS[weight].name.test(name)) -
      Number(/italic|mono/i.test(name)) * 4
    );
  };
  try {
    const file = create(await readFile(path));
    const face = "fonts" in file ? file.fonts.toSorted((one, other) => merit(other) - merit(one))[0] : file;
    return face?.variationAxes.wght ? face.getVariation({ wght: WEIGHTS[weight].value }) : face;
  } catch {
    // One damaged font on the system must not stand in the way of the rest.
    return undefined;
  }
}

/** A font may list a character and have no outline for it, as those of bitmaps do. */
function draws(font: Font, character: string): boolean {
  try {
    const { glyphs } = font.layout(character);
    const hasInk = glyphs.some(({ path }) => path.commands.length > 0);
    return glyphs.every(({ id }) => id !== 0) && (hasInk || character === " ");
  } catch {
    return false;
  }
}

/** Opens fonts, group of folders by group, only until every character has one. Those left over are not in the result. */
export async function findFonts(text: string, script: Script, weight: Weight, groups: string[][]): Promise<Fonts> {
  const fonts: Fonts = new Map();
  let wanted = [...new Set(charactersOf(text))];
  for (const folders of groups)
    for (const path of await fontFiles(folders, script, weight)) {
      if (wanted.length === 0) return fonts;
      const font = await openFace(path, script, weight);
      for (const character of wanted) if (font && draws(font, character)) fonts.set(character, font);
      wanted = wanted.filter((character) => !fonts.has(character));
    }
  return fonts;
}
