import type { Language } from "../../domain/text/language.js";
import { clip, oneLine, storable } from "../../domain/text/strings.js";
import { isSentence, parseHeading } from "./parse-heading.js";
import type { Facts, Line } from "./source.js";

const UNTITLED: Record<Language, string> = { zh: "未命名", en: "Untitled" };
const LONGEST = 200;

const TITLES = [
  /^(?:title|[书書] ?名|作品名?|[标標][题題]) ?[:：] ?《?([^》]+)》?$/i,
  /^《([^》]+)》[^。，]*$/,
  /^(.+?)[ _-]*作者[:：]/,
];
const AUTHORS = [
  /(?:^author|作 ?者) ?[:：] ?([^】）\]]+\)?)/i,
  /^(?:[Bb]y|BY) (\p{Lu}.{1,50})$/u,
  /^(?:《.+》)? ?([^ 《》]{2,12}?)[ /]?著$/,
  /^《.+》 ?(\p{Script=Han}{2,4})$/u,
];

function firstMatch(patterns: RegExp[], texts: string[]): string | undefined {
  return patterns.flatMap((pattern) => texts.flatMap((text) => pattern.exec(text)?.[1] ?? []))[0];
}

function tidy(text: string): string {
  return clip(oneLine(storable(text.slice(0, 2 * LONGEST))), LONGEST);
}

export function stemOf(path: string): string {
  return (path.split(/[/\\]/).at(-1) ?? "").replace(/\.[a-z]{2,8}$/i, "");
}

/** Asks the file's metadata, then the lines above the first chapter, then the file's name. */
export function titleBlock(
  facts: Facts,
  front: Line[],
  filename: string,
  language: Language,
): { title: string; author: string | null } {
  const name = tidy(stemOf(facts.filename ?? filename));
  const head = front.slice(0, 40).filter(({ text }) => text.length <= LONGEST);
  const texts = head.map(({ text }) => oneLine(text));
  const first = head.find(
    (line) =>
      (!line.aside || /^(contents|目 ?[录錄])$/i.test(line.text)) &&
      /[\p{L}\p{N}]/u.test(line.text) &&
      !firstMatch(AUTHORS, [line.text]),
  );
  // In a folder, what comes first is a file of notes and not a title page.
  const isPlain =
    first &&
    (facts.format !== "zip" || facts.filename) &&
    !isSentence(first.text) &&
    parseHeading(first.text)?.kind !== "matter";
  const title =
    facts.title ||
    (firstMatch(TITLES.slice(0, 1), texts) ??
      firstMatch(TITLES, texts.slice(0, 6)) ??
      firstMatch(TITLES, [name]) ??
      (isPlain ? first.text : name));
  const author = facts.author || (firstMatch(AUTHORS, texts) ?? firstMatch(AUTHORS, [name]));
  return { title: tidy(title) || UNTITLED[language], author: tidy(author ?? "") || null };
}
