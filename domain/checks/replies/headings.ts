import type { Language } from "../../text/language.js";
import { matchKey } from "../../text/strings.js";
import { folded, NUMBER } from "./cues.js";
import { hasStop, type Line } from "./lines.js";

interface Forms {
  chapter: string;
  /** A division of a chapter, or one without a number. */
  section: string;
  /** Says when, as the date line of a scene or a diary does. */
  date: RegExp;
  /** Has the look of a title. */
  title: RegExp;
}

const FORMS: Record<Language, Forms> = {
  en: {
    chapter: String.raw`(?:chapter|ch\.) ?${NUMBER.en}`,
    section: `(?:(?:scene|part|act|section) ${NUMBER.en}|prologue|epilogue|interlude)`,
    date: /\b\d{4}\b|\d:\d\d|\b(?:day|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?) \d|\b(?:later|earlier|ago|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/,
    title: /^["“]?[A-Z][a-z'’-]*(?: (?:[A-Z][a-z'’-]*|[a-z]{1,4})){0,7}["”]?$/,
  },
  zh: {
    chapter: `第 ?${NUMBER.zh} ?[章回]`,
    section: `(?:第${NUMBER.zh}[场幕节卷]|场景 ?${NUMBER.zh}|楔子|序章|尾声)`,
    date: new RegExp(`${NUMBER.zh}[年月日]|[天年月日][前后]|初[一二三四五六七八九十]`),
    title: /^[《“]?\p{sc=Han}{1,12}[》”]?$/u,
  },
};

const ALL = Object.values(FORMS);
const numbered = (kind: "chapter" | "section"): RegExp =>
  new RegExp(String.raw`^(?:${ALL.map((forms) => forms[kind]).join("|")})(?:$|(\s*[:.、·|—–(《-]+\s*|\s+)(.*))`);
const NUMBERED = { chapter: numbered("chapter"), section: numbered("section") };
const LONGEST_HEADING = 120;

function titleKey(text: string): string {
  return matchKey(folded(text).replace(/^(?:(?:title|标题|书名):|\d{1,4}[.、])|["“”《》「」]/g, ""));
}

function numberedAs(line: Line, titles: string[]): "chapter" | "section" | undefined {
  const plain = folded(line.words).replace(/^《[^》]*》\s*/, "");
  const title = titles.map(titleKey).find((key) => key && plain.startsWith(key)) ?? "";
  const isSet = line.markup === "heading" || line.markup === "bold" || line.brackets === "square";
  return (["chapter", "section"] as const).find((kind) => {
    const match =
      NUMBERED[kind].exec(plain) ?? NUMBERED[kind].exec(plain.slice(title.length).replace(/^[\s:,—–-]+/, ""));
    if (!match) return false;
    const [, divider = "", name = ""] = match;
    // "Chapter 3 was the worst." is a sentence.
    const isSentence = /[.。]["”]?$|^$/.test(divider.trim()) ? hasStop(name) : /[^.][.。]$/.test(name);
    return isSet || !isSentence;
  });
}

/** Whether the line is the title of the book or of the chapter. */
export function isTitle({ words, text }: Line, titles: string[]): boolean {
  return titles.some((title) => title && titleKey(title) === titleKey(words)) && !/^["“「].*[.。!！?？]/.test(text);
}

/** A chapter's number with no title, which may then have a line of its own. */
export function isBareNumber({ words }: Line): boolean {
  const match = NUMBERED.chapter.exec(folded(words));
  return match !== null && !match[2];
}

export function isDateLine({ words }: Line): boolean {
  return ALL.some(({ date }) => date.test(folded(words)));
}

/** What a line heads, if it is a heading by its number or by its marks. A date or a panel set as one is still story. */
export function headingOf(line: Line, titles: string[]): "chapter" | "section" | undefined {
  if (line.isRule || (line.markup !== "heading" && line.words.length > LONGEST_HEADING)) return undefined;
  const kind = numberedAs(line, titles);
  if (kind) return kind;
  if (line.markup === "bold" && /^(?:[IVX]{1,5}\.(?: [A-Z][^.]*)?|[一二三四五六七八九十]、[^。]*)$/.test(line.words))
    return "section";
  return line.markup === "heading" && !isDateLine(line) && line.brackets !== "square" ? "section" : undefined;
}

/** A title that the model made up, as far as its looks can tell. */
export function looksLikeTitle(line: Line): boolean {
  if (/^《[^》]+》$|^第.{1,6}章\p{sc=Han}{1,10}$|^(?:title|标题)[:：]/iu.test(line.words)) return true;
  const isSet = line.markup === "bold" && line.brackets === "none";
  return isSet && !isDateLine(line) && ALL.some(({ title }) => title.test(line.words));
}
