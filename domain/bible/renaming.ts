import { ALL_TITLES_EN, EVERYDAY_ZH } from "../text/common-names.js";
import { plainView } from "../text/marks.js";
import { spliced } from "../text/quotes.js";
import { matchKey } from "../text/strings.js";
import { type NamedEntity, findMentions, untitled } from "./mentions.js";

export interface Form {
  from: string;
  to: string;
}

/** A name that cannot be told from an ordinary word could only be replaced blindly. */
export function isFindable(name: string): boolean {
  return Array.from(name).length > 1 && !EVERYDAY_ZH.has(name);
}

const ARTICLE = /^(?:the|an?)$/i;
/** Other titles stand before a family name. */
const BEFORE_GIVEN_NAME = /^(?:sir|dame|aunt|auntie|uncle|sister|brother|old)$/i;
const BEFORE_EITHER_NAME = /^(?:lady|lord|miss|father|master|granny|grandma|grandpa)$/i;
const SUFFIX = /,? (?:[JS]n?r\.?|II|III|IV)$/;

function bare(name: string): string {
  return untitled(name, ALL_TITLES_EN).join(" ");
}

/** What someone is called for short. "The Ferryman" has no such parts. */
function partsOf(whole: string): { given?: string; family?: string; either?: string } {
  const name = whole.replace(SUFFIX, "");
  const words = untitled(name, ALL_TITLES_EN);
  const titles = name.split(" ").slice(0, -words.length);
  const [first, last] = [words[0], words.at(-1)].map((word = "") => (/^\p{Lu}.+/u.test(word) ? word : undefined));
  if (titles.some((title) => ARTICLE.test(title))) return {};
  if (words.length > 1) return { given: first, family: last };
  if (BEFORE_EITHER_NAME.test(titles.at(-1) ?? "")) return { either: first };
  return titles.length === 0 || BEFORE_GIVEN_NAME.test(titles.at(-1) ?? "") ? { given: first } : { family: first };
}

/** The short forms that a text may use for a person's name. 青禾 is 沈青禾. */
export function shortFormsOf(name: string): string[] {
  const { given, family, either } = partsOf(name);
  return [given, family, either, /^\p{sc=Han}{1,2}(\p{sc=Han}{2})$/u.exec(name)?.[1]].filter(
    (form) => form !== undefined,
  );
}

/** A name of several words is mostly used in parts. A part that another person has too, such as a family's name, is left. */
export function formsOf({ from, to }: Form, others: NamedEntity[]): Form[] {
  const [old, fresh] = [partsOf(from), partsOf(to)];
  const taken = new Set(
    others
      .filter(({ kind }) => kind === "character")
      .flatMap(({ name, aliases }) => [name, ...aliases])
      .flatMap((name) => matchKey(name).split(" ")),
  );
  const candidates = [
    { from: old.given && old.family && bare(from), to: bare(to) },
    { from: old.given, to: fresh.given },
    { from: old.family, to: fresh.family },
  ];
  const parts = candidates.flatMap((part) =>
    part.from && part.to && part.from !== from && part.from !== part.to && !taken.has(matchKey(part.from))
      ? { from: part.from, to: part.to }
      : [],
  );
  return [{ from, to }, ...parts];
}

/** "Mrs Moira Rudd" keeps her title, and does not become "Mrs Dr Helen Rudd". */
function fitted(to: string, before: string): string {
  const word = /(\p{Lu}\p{L}*)\.? $/u.exec(before)?.[1] ?? "";
  return ALL_TITLES_EN.has(word.toLowerCase()) && !ARTICLE.test(word) ? bare(to) : to;
}

export interface Renamer {
  /** Where a text has one of the old forms, with what takes its place. */
  find: (text: string) => { start: number; end: number; text: string }[];
  text: (text: string) => string;
  /** Every string within a value, but those under the keys in `KEYWORDS`. */
  deep: <Value>(value: Value) => Value;
}

/** A rename that leaves the old name behind is worse than one that takes a stray word, so only "Will you" and its like are spared. */
const NOT_PLAINLY_A_WORD =
  /^(?! (?:I|you|he|she|it|we|they|the|an?|this|that|there|my|your|his|her|our|their|me|him|us|them|of)\b)/;

/** These hold words of ours, and never the story's. */
const KEYWORDS =
  /^(id|\w+Ids?|type|kind|role|status|source|doubt|reason|appears|beat|conflictKind|endingKind|stage|language|preset|structure|study|by|rule|severity|reach)$/;

/** 林舟山 is a name of its own, but 林舟的剑 and "Tom's watch" follow their owner's. */
function outlasts(name: string, from: string): boolean {
  const [, ...after] = matchKey(name).split(matchKey(from));
  return after.length > 0 && matchKey(name) !== matchKey(from) && !after.some((rest) => /^(?:['’]s\b|的)/.test(rest));
}

/** `others` are the entities whose names must stay. A rule's name is a sentence, which changes with those whom it names. */
export function renamerFor(forms: Form[], others: NamedEntity[]): Renamer {
  const own = forms.map(({ from, to }) => ({ kind: "place", name: from, aliases: [], to }));
  const longer = others
    .filter(({ kind }) => kind !== "rule")
    .flatMap(({ name, aliases }) => [name, ...aliases])
    .filter((name) => forms.some(({ from }) => outlasts(name, from)))
    .map((name) => ({ kind: "place", name, aliases: [], to: null }));
  const all: (NamedEntity & { to: string | null })[] = [...own, ...longer];

  const find: Renamer["find"] = (text) => {
    const view = plainView(text);
    return findMentions(text, all, NOT_PLAINLY_A_WORD).flatMap(({ start, end, entity: { name, to } }) => {
      if (to === null) return [];
      const at = view.toPlain(start);
      const said = view.text.slice(at, view.toPlain(end));
      const fresh = fitted(to, view.text.slice(Math.max(0, at - 20), at));
      return { start, end, text: said !== name && said === name.toUpperCase() ? fresh.toUpperCase() : fresh };
    });
  };
  // A name alone, such as Will in a field, has no sentence around it to show that it is one.
  const renamed = (text: string): string => forms.find(({ from }) => from === text)?.to ?? spliced(text, find(text));
  const deep = (value: unknown, key = ""): unknown => {
    if (KEYWORDS.test(key) || value instanceof Date) return value;
    if (typeof value === "string") return renamed(value);
    if (Array.isArray(value)) return value.map((item) => deep(item));
    return value instanceof Object
      ? Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, deep(inner, name)]))
      : value;
  };
  return { find, text: renamed, deep: deep as Renamer["deep"] };
}
