import type { Mention } from "../../../bible/mentions.js";
import { FUNCTION_WORDS } from "../../../text/function-words.js";
import { simplified } from "../../../text/simplified.js";
import type { Known, Reading } from "../reading.js";
import { VERBS } from "./chinese-scene.js";

/** A word that a book has used this often is one of its nouns. */
const OFTEN = 3;

/** 沈师兄 and "Old Penhale" hold part of a name. 十七号 and "the Captain" are a number and an office, which others may have too. */
function holdsName(alias: string, name: string): boolean {
  const parts = (some: string): string[] => some.match(/\p{sc=Han}|\p{Lu}\p{sc=Latin}+/gu) ?? [];
  return parts(alias).some((part) => parts(name).includes(part));
}

/** What follows an alias and may make a longer noun of it: 十七号柜, 老邱茶馆, "Red Lane". */
function sequelOf(text: string, end: number): string | undefined {
  const [next] = /^(?:\p{sc=Han}| \p{Lu}\p{Ll}+)/u.exec(text.slice(end, end + 30)) ?? [];
  return next && !VERBS.includes(simplified(next)) && !FUNCTION_WORDS.zh.has(simplified(next)) ? next : undefined;
}

/** Tells whom an alias stands for where it is written. */
export function aliasTest({
  text,
  earlier,
}: Reading): (mention: Mention<Known>) => "them" | "anyone" | "something-else" {
  const book = [text, ...earlier.map((chapter) => chapter.text)].join("\n");
  const uses = new Map<string, number>();
  return ({ start, end, entity }) => {
    const [alias, sequel] = [text.slice(start, end), sequelOf(text, end)];
    const isName = holdsName(alias, entity.name);
    if (!sequel) return isName ? "them" : "anyone";
    const longer = alias + sequel;
    if (!isName && !uses.has(longer)) uses.set(longer, book.split(longer, OFTEN + 1).length - 1);
    return (uses.get(longer) ?? 0) >= OFTEN ? "something-else" : "anyone";
  };
}
