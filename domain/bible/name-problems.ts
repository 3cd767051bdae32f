import { distance } from "fastest-levenshtein";
import { pinyin } from "pinyin-pro";
import { TITLES_EN } from "../text/common-names.js";
import type { Language } from "../text/language.js";
import { matchKey } from "../text/strings.js";

interface NameRules {
  confusable(a: string, b: string): boolean;
  /** Whether `text` holds `name`, and not merely a longer word that contains it. */
  holds(text: string, name: string): boolean;
  overused(name: string, stock: string): string;
  alike(a: string, b: string): string;
  shared(alias: string, a: string, b: string): string;
}

/** Without tones, and without the distinctions that many speakers do not make. */
function soundZh(name: string): string {
  return pinyin(name, { toneType: "none", surname: "head", type: "array" })
    .map((syllable) => syllable.replace(/^([zcs])h/, "$1").replace(/([ei])ng$/, "$1n"))
    .join(" ");
}

function confusableZh(a: string, b: string): boolean {
  if (soundZh(a) === soundZh(b)) return true;
  // Two-character names that share a surname are ordinary; longer ones that differ in one place are not told apart.
  return Math.min(a.length, b.length) >= 3 && distance(a, b) <= 1;
}

function wordsOf(name: string): string[] {
  return matchKey(name).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function confusableEn(a: string, b: string): boolean {
  const called = (name: string): string => wordsOf(name).find((word) => !TITLES_EN.has(word)) ?? "";
  const isTitled = (name: string): boolean => TITLES_EN.has(wordsOf(name)[0] ?? "");
  const [first, second] = [called(a), called(b)];
  // Mr Hale and Mrs Hale are told apart by their titles.
  if (first === second) return matchKey(a) === matchKey(b) || !(isTitled(a) && isTitled(b));
  const shorter = Math.min(first.length, second.length);
  if (shorter >= 3 && first.slice(0, 3) === second.slice(0, 3)) return true;
  return distance(first, second) <= (shorter >= 6 && first[0] === second[0] ? 2 : 1);
}

const RULES: Record<Language, NameRules> = {
  zh: {
    confusable: confusableZh,
    holds: (text, name) => matchKey(text).includes(matchKey(name)),
    overused: (name) => `“${name}”是模型写滥了的名字，请换一个合乎此人年代、籍贯和家境的。`,
    alike: (a, b) => `“${a}”和“${b}”读音或字形太近，读者会认混，请改掉其中一个。`,
    shared: (alias, a, b) => `“${alias}”同时指${a}和${b}，一个称呼只能属于一个人。`,
  },
  en: {
    confusable: confusableEn,
    holds: (text, name) =>
      ` ${wordsOf(text.replace(/\p{Script=Han}/gu, " ")).join(" ")} `.includes(` ${wordsOf(name).join(" ")} `),
    overused: (name, stock) =>
      `"${name}": models overuse the name ${stock}. Choose one that fits this person's time, place and parents.`,
    alike: (a, b) => `"${a}" and "${b}" look or sound so alike that a reader will mix them up. Rename one.`,
    shared: (alias, a, b) => `"${alias}" stands for both ${a} and ${b}. A name may belong to one character only.`,
  },
};

interface Named {
  name: string;
  aliases: string[];
}

interface NameCheck {
  language: Language;
  overused: string[];
  /** Everything that the author wrote. A name found there is theirs, and stands. */
  authorText: string;
}

/** What is wrong with a cast's names, in the book's language, as it is put to the character-designer. */
export function nameProblems(cast: Named[], { language, overused, authorText }: NameCheck): string[] {
  const rules = RULES[language];
  const isAuthors = (name: string): boolean =>
    [name, name.split(" ")[0] ?? name].some((form) => !TITLES_EN.has(matchKey(form)) && rules.holds(authorText, form));

  return cast.flatMap((one, index) => {
    const stock = overused.find((name) => rules.holds(one.name, name) && !rules.holds(authorText, name));
    const clashes = cast.slice(0, index).flatMap((other) => {
      if (rules.confusable(one.name, other.name)) {
        const bothAuthors = isAuthors(one.name) && isAuthors(other.name) && one.name !== other.name;
        return bothAuthors ? [] : [rules.alike(other.name, one.name)];
      }
      const taken = [other.name, ...other.aliases].map(matchKey);
      const shared = [one.name, ...one.aliases].find((alias) => taken.includes(matchKey(alias)));
      return shared ? [rules.shared(shared, other.name, one.name)] : [];
    });
    return stock ? [rules.overused(one.name, stock), ...clashes] : clashes;
  });
}
