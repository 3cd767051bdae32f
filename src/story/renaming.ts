import { EVERYDAY_ZH } from "./common-names.js";
import { type Callable, findMentions } from "./mentions.js";
import { spliced } from "./rewriting.js";
import { matchKey } from "./text.js";

export interface Form {
  from: string;
  to: string;
}

/** A name that cannot be told from an ordinary word could only be replaced blindly. */
export function isFindable(name: string): boolean {
  return Array.from(name).length > 1 && !EVERYDAY_ZH.has(name);
}

/** A name of several words is mostly used in parts. A part that another person has too, such as a family's name, is left. */
export function formsOf({ from, to }: Form, others: Callable[]): Form[] {
  const [old, fresh] = [from.split(" "), to.split(" ")];
  const taken = new Set(
    others
      .filter(({ kind }) => kind === "character")
      .flatMap(({ name, aliases }) => [name, ...aliases])
      .flatMap((name) => matchKey(name).split(" ")),
  );
  const parts =
    old.length > 1 && fresh.length > 1 ? [0, -1].map((at) => ({ from: old.at(at) ?? "", to: fresh.at(at) ?? "" })) : [];
  return [
    { from, to },
    ...parts.filter((part) => part.from !== part.to && /^\p{Lu}.+/u.test(part.from) && !taken.has(matchKey(part.from))),
  ];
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
export function renamerFor(forms: Form[], others: Callable[]): Renamer {
  const own = forms.map(({ from, to }) => ({ kind: "place", name: from, aliases: [], to }));
  const longer = others
    .filter(({ kind }) => kind !== "rule")
    .flatMap(({ name, aliases }) => [name, ...aliases])
    .filter((name) => forms.some(({ from }) => outlasts(name, from)))
    .map((name) => ({ kind: "place", name, aliases: [], to: null }));
  const all: (Callable & { to: string | null })[] = [...own, ...longer];

  const find: Renamer["find"] = (text) =>
    findMentions(text, all, NOT_PLAINLY_A_WORD).flatMap(({ start, end, entity: { name, to } }) => {
      const said = text.slice(start, end);
      return to === null
        ? []
        : { start, end, text: said !== name && said === name.toUpperCase() ? to.toUpperCase() : to };
    });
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
