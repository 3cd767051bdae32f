import { Refusal } from "../../domain/refusal.js";
import type { Language } from "../../domain/text/language.js";
import { clip, oneLine } from "../../domain/text/strings.js";
import { type Book, scriptOf } from "../book.js";
import { charactersOf, findFonts, type Fonts } from "./find-fonts.js";

/** The words of a cover, every character of which has a font. Any but the title may be "". */
export interface Lettering {
  language: Language;
  title: string;
  subtitle: string;
  author: string;
  tagline: string;
  /** The word after a Chinese author's name that says "wrote this". */
  seal: string;
  rehearsal: string;
  /** For the title. */
  bold: Fonts;
  regular: Fonts;
}

const LONGEST = { title: 240, author: 80, tagline: 100 };

/** Capitals suit a name or a short title, and are tiring in a sentence. */
function capitalsIfShort(text: string): string {
  return text.length <= 48 ? text.toUpperCase() : text;
}

function curlQuotes(text: string): string {
  return text
    .replace(/(?<=^|[\s(])"/g, "“")
    .replace(/(?<=^|[\s(“])'/g, "‘")
    .replaceAll('"', "”")
    .replaceAll("'", "’");
}

const CUSTOMS: Record<Language, { display: (text: string) => string; seal: string; rehearsal: string }> = {
  zh: { display: (text) => text, seal: "著", rehearsal: "彩排稿 · REHEARSAL" },
  en: { display: (text) => capitalsIfShort(curlQuotes(text)), seal: "", rehearsal: "REHEARSAL · FILLER TEXT" },
};

const EMOJI = /\p{Emoji_Presentation}|\p{Extended_Pictographic}[\ufe0f\u200d]|\u20e3/u;
const ORNAMENT = /^[\p{So}\p{Extended_Pictographic}]/u;

function without(text: string, isDropped: (character: string) => boolean): string {
  return oneLine(
    charactersOf(text)
      .map((character) => (isDropped(character) ? " " : character))
      .join(""),
  );
}

function plain(text: string, longest: number): string {
  const visible = without(clip(oneLine(text.normalize()), longest), (character) => EMOJI.test(character));
  return oneLine(visible.replace(/[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu, ""));
}

function missingFrom(fonts: Fonts, text: string): string[] {
  return charactersOf(text).filter((character) => character !== " " && !fonts.has(character));
}

function fontMissing(characters: string[], folder: string | undefined): Refusal {
  const named = clip([...new Set(characters)].join(" "), 40);
  const [kind, font, debian] = /\p{Script=Han}/u.test(named)
    ? ["Chinese characters", "Noto Serif CJK", "fonts-noto-cjk"]
    : ["characters", "Noto Serif", "fonts-noto-core"];
  return new Refusal(
    "conflict",
    "font-missing",
    `The cover cannot be lettered: no font was found for the ${kind} ${named}. ` +
      `Install one that has them, such as ${font} (on Debian or Ubuntu: apt install ${debian})` +
      `${folder ? `, or put its .ttf, .otf or .ttc file in ${folder}` : ""}. Then ask for the cover again.`,
  );
}

/** Emoji are left out, and so are ornaments and a tagline that no font has. Any other gap is refused. */
export async function letter(
  words: Pick<Book, "title" | "author" | "language" | "traditional" | "rehearsal"> & { tagline: string },
  folders: { given: string[]; system: string[] },
): Promise<Lettering> {
  const { display, ...customs } = CUSTOMS[words.language];
  const whole = plain(words.title, LONGEST.title).replace(/^《([^《》]+)》$/, "$1");
  const [, main = whole, rest = ""] = /^(.{2,}?)(?:: |： ?|——| — )(.{2,})$/u.exec(whole) ?? [];
  const title = display(main);
  const subtitle = display(rest);
  const author = display(plain(words.author ?? "", LONGEST.author));
  const tagline = words.tagline.length > LONGEST.tagline ? "" : curlQuotes(plain(words.tagline, LONGEST.tagline));
  const seal = /\p{Script=Han}/u.test(author) ? customs.seal : "";
  const rehearsal = words.rehearsal ? customs.rehearsal : "";

  const groups = [folders.given, folders.system];
  const [bold, regular] = await Promise.all([
    findFonts(title, scriptOf(words), "bold", groups),
    findFonts([subtitle, author, tagline, seal, rehearsal].join(" "), scriptOf(words), "regular", groups),
  ]);
  const missing = [...missingFrom(bold, title), ...missingFrom(regular, [subtitle, author, seal, rehearsal].join(" "))];
  const needed = missing.filter((character) => !ORNAMENT.test(character));
  if (needed.length > 0) throw fontMissing(needed, folders.given[0]);

  const drawable = (text: string): string => without(text, (character) => missing.includes(character));
  if (!drawable(title))
    throw new Refusal(
      "conflict",
      "font-missing",
      `The cover cannot be lettered: the title "${clip(words.title, 40)}" has only emoji or signs that no font can draw in outline. Add a word to the title.`,
    );
  return {
    language: words.language,
    title: drawable(title),
    subtitle: drawable(subtitle),
    author: drawable(author),
    tagline: missingFrom(regular, tagline).length > 0 ? "" : tagline,
    seal,
    rehearsal,
    bold,
    regular,
  };
}
