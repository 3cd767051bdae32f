import { distance } from "fastest-levenshtein";
import { EVERYDAY_EN, TITLES_EN } from "../../../text/common-names.js";
import { ADVERB, PAST_VERB } from "../english-verbs.js";
import type { Drift, Names } from "./drift.js";

const CAPITALISED = /(?<![\p{L}\p{N}])\p{Lu}\p{Ll}[\p{Ll}\p{Lu}]{1,24}(?![\p{L}\p{N}])/gu;
const SENTENCE_HEAD = /(?:^|(?<!\b(?:Mrs?|Ms|Dr|St))[.!?…:\n]|["“‘—])[\s"'”’*_(]*$/u;
/** At the head of a sentence every word has a capital, so only what follows can show that it is a name. */
const AS_SUBJECT = new RegExp(
  String.raw`^(?:['’]s\b|[,?!]| and [A-Z]| (?:${ADVERB} )?(?:${PAST_VERB}|(?:was|is|had|has|would|could|says|asks)\b))`,
);
/** Words that often open a sentence in just that way, and words that always have a capital. */
const ORDINARY = new Set(
  `after again alas all also and any anyone anything are aye because before besides better both but can come could dear did does
  each either else even ever every everyone everything fine first for from god good had half has have heaven hello her here hers his how
  however indeed its just last later let like listen little look love madam man many marry maybe meanwhile men merry might mine money more
  morning most much must nay neither never next night nobody none nor not nothing now once one only other others our people perhaps
  please rather really right sadly see shall she silence since some someone something soon sorry still such sure than that the their
  them then there these they this those though three thus time today too truly two very wait was water well were what when where which
  while who why with women would yes yet you your monday tuesday wednesday thursday friday saturday sunday january february july
  september october november december christmas easter english french german latin roman christian`.split(/\s+/),
);

function plain(word: string): string {
  return word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Spellings of one sound are made alike, and every vowel becomes the same. */
function soundOf(word: string): string {
  return word
    .replace(/^wr|^rh/, "r")
    .replace(/^kn/, "n")
    .replace(/ph|v/g, "f")
    .replace(/x/g, "ks")
    .replace(/c(?=[eiy])|z/g, "s")
    .replace(/ck|ch(?=[rl])|c(?!h)|q/g, "k")
    .replace(/g(?=[eiy])/g, "j")
    .replace(/(?<=[^cst])h|(?<=[^aeiouy])e$/g, "")
    .replace(/[aeiouy]+/g, "a")
    .replace(/(.)\1+/g, "$1");
}

function isNear(word: string, name: string): boolean {
  const shorter = Math.min(word.length, name.length);
  // The Bennets, a Genevan.
  if (word === `${name}s` || word === `${name}es` || (name.endsWith("a") && word === `${name}n`)) return false;
  const edits = distance(word, name);
  if (edits > 3) return false;
  if (soundOf(word) === soundOf(name)) return edits <= (shorter >= 6 ? 3 : shorter >= 4 ? 2 : 1);
  if (word[0] !== name[0]) return edits === 1 && shorter >= 6;
  if (edits === 1) return Math.max(word.length, name.length) >= 4;
  return edits === 2 && (shorter >= 7 || word.split("").sort().join() === name.split("").sort().join());
}

/** No chapter has more different capitalised words, and each is held against every name. */
const MOST_WORDS = 2000;

export function driftsEn(text: string, { main, aliases, known }: Names): Drift[] {
  const wordsIn = (all: string[]): string[] => all.flatMap((name) => name.match(/\p{L}+/gu) ?? []);
  const knownWords = new Set(wordsIn(known).map(plain));
  const lowerCase = new Set(text.match(/(?<!\p{L})\p{Ll}+/gu));
  const targets = [...new Set(wordsIn([...main, ...aliases]))]
    .filter((name) => /^\p{Lu}../u.test(name) && !TITLES_EN.has(plain(name)))
    .map((name) => ({ name, key: plain(name) }));
  const nearest = new Map<string, string | undefined>();

  return Array.from(text.matchAll(CAPITALISED)).flatMap(({ 0: found, index: start }) => {
    const [word, end] = [plain(found), start + found.length];
    if (knownWords.has(word) || lowerCase.has(word) || ORDINARY.has(word) || TITLES_EN.has(word)) return [];
    if (!nearest.has(word) && nearest.size < MOST_WORDS)
      nearest.set(word, targets.find(({ key }) => Math.abs(key.length - word.length) <= 3 && isNear(word, key))?.name);
    const name = nearest.get(word);
    if (!name) return [];
    const leads = SENTENCE_HEAD.test(text.slice(Math.max(0, start - 10), start));
    const mayBeWord = EVERYDAY_EN.has(word) || /(?:ing|ed)$/.test(word);
    return leads && (mayBeWord || !AS_SUBJECT.test(text.slice(end, end + 40))) ? [] : [{ start, end, name }];
  });
}
