import { EVERYDAY_EN, EVERYDAY_ZH, TITLES_EN } from "../text/common-names.js";
import { FUNCTION_WORDS } from "../text/function-words.js";
import { matchKey, oneLine } from "../text/strings.js";
import { runsOf } from "../text/terms.js";
import { findNamed } from "./bible.js";
import type { Change, Reading } from "./changes.js";
import type { NamedEntity } from "./mentions.js";

// A true quote does not prove the name that it is filed under: a model gives 阿禾 a surname, or an inn a sign.

type Changes = Reading["changes"];
type Newcomer = Extract<Change, { type: "entity" }>;

const HAN = /\p{sc=Han}/u;

/** Tells whether a text holds a name, whatever its case, accents, punctuation or article. */
export function nameFinder(text: string): (name: string) => boolean {
  const words = ` ${runsOf(text)
    .map((run) => run.text)
    .join(" ")} `;
  return (name) => {
    const runs = runsOf(name.replace(/^(?:the|an?) /i, ""));
    const [first, last] = [runs[0], runs.at(-1)];
    const isEverydayName = /^\p{Lu}/u.test(name) && EVERYDAY_EN.has(name.toLowerCase());
    if (!first || !last) return text.includes(name);
    if (isEverydayName && !text.includes(name) && !text.includes(name.toUpperCase())) return false;
    const phrase = runs.map((run) => run.text).join(" ");
    return words.includes(`${first.isUnspaced ? "" : " "}${phrase}${last.isUnspaced ? "" : " "}`);
  };
}

/** "Mara's mother" and "steel wristwatch" describe and do not name, so their words need not stand together. */
function isDescription(name: string, kind: string, holds: (name: string) => boolean): boolean {
  const parts = name.split(kind === "item" ? /['’]s |的| /u : /['’]s |的/u).filter(Boolean);
  return parts.length > 1 && parts.every((part) => FUNCTION_WORDS.en.has(part.toLowerCase()) || holds(part));
}

function withNamesMapped(change: Change, map: (name: string) => string): Change {
  switch (change.type) {
    case "entity":
      return change.kind === "rule" ? change : { ...change, name: map(change.name), aliases: change.aliases?.map(map) };
    case "identity":
      return { ...change, name: map(change.name), is: map(change.is) };
    case "fact":
      return { ...change, entity: map(change.entity) };
    case "relationship":
      return { ...change, from: map(change.from), to: map(change.to) };
    case "secret":
      return { ...change, knownBy: change.knownBy.map(map), keptFrom: change.keptFrom?.map(map) };
    case "event":
      return { ...change, who: change.who.map(map) };
    default:
      return change;
  }
}

export function renamed(changes: Changes, map: (name: string) => string): Changes {
  return changes.map(({ change, doubt }) => ({ change: withNamesMapped(change, map), doubt }));
}

/** The names of people, places and things in some changes. A rule has only a label, which no text is expected to hold. */
export function namesIn(changes: Changes): string[] {
  const names = new Set<string>();
  renamed(changes, (name) => (names.add(name), name));
  const rules = changes.flatMap(({ change }) => (change.type === "entity" && change.kind === "rule" ? change : []));
  return [...names].filter((name) => !findNamed(rules, name));
}

/** Longest first. A person may go by any part of a name, and a place or a thing by its end, which says what it is. */
function partsOf(name: string, kind: string): string[] {
  const isHan = HAN.test(name);
  const units = isHan ? Array.from(name) : oneLine(name).split(" ");
  const parts: string[] = [];
  for (let length = units.length - 1; length >= (isHan ? 2 : 1); length--) {
    const [head, tail] = [units.slice(0, length), units.slice(-length)].map((part) => part.join(isHan ? "" : " "));
    // The start of a Chinese name is a name only when a form of address follows it, as in 阿禾姑娘.
    const isHeadName = kind === "character" && (!isHan || EVERYDAY_ZH.has(units.slice(length).join("")));
    parts.push(...(isHeadName && head ? [head] : []), tail ?? "");
  }
  if (!isHan && kind === "character") parts.push(...units.slice(1, -1));
  const isEmpty = (word: string): boolean => TITLES_EN.has(word.replace(/\.$/, "")) || FUNCTION_WORDS.en.has(word);
  return parts.filter(
    (part) => !EVERYDAY_ZH.has(part) && !/^[的之]/.test(part) && !matchKey(part).split(" ").every(isEmpty),
  );
}

/** Whether a text has these words as a whole name. "Marsh" in "Odile Marsh" is someone else's. */
function standsAlone(part: string, kind: string, text: string): boolean {
  if (HAN.test(part)) return text.includes(part);
  const escaped = part.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const occurrence = String.raw`(?<![\p{L}\p{N}])(?<=(\p{L}+ )?)${escaped}(?![\p{L}\p{N}])(?=( \p{L}+)?)`;
  const isName = (beside = ""): boolean => {
    const word = beside.trim().toLowerCase();
    return /\p{Lu}/u.test(beside) && !TITLES_EN.has(word) && !FUNCTION_WORDS.en.has(word);
  };
  return [...text.matchAll(new RegExp(occurrence, kind === "item" ? "giu" : "gu"))].some(
    ([, before, after]) => !isName(before) && !isName(after),
  );
}

export interface NameEvidence {
  text: string;
  /** The names of the reading that stand nowhere in the book or the bible. */
  unfound: string[];
  /** Whom and what the bible has, as far as the chapter may mean them. */
  known: NamedEntity[];
}

/** What the chapter calls the one whom a reading calls `name`, if that can be nobody else. */
function shorterName(name: string, changes: Changes, { text, unfound, known }: NameEvidence): string | undefined {
  const recorded = changes.flatMap(({ change }) => (change.type === "entity" ? change : []));
  const own = findNamed<Newcomer>(recorded, name);
  const kind = own?.kind ?? "character";
  const others = [...known, ...recorded.filter((one) => one !== own)].map((one) => ({ aliases: [], ...one }));
  const rivals = others.flatMap((one) => [one.name, ...(one.aliases ?? [])]).filter((form) => form !== name);
  // Only the words that the reading quotes for this name can show whom it means.
  const quotes = changes
    .filter((one) => one.doubt !== "quote-not-found" && namesIn([one]).includes(name))
    .map(({ change }) => change.quote)
    .join("\n");

  const part = partsOf(name, kind).find((one) => {
    const longer = rivals.filter((form) => matchKey(form) !== matchKey(one) && nameFinder(form)(one));
    const masked = longer.reduce((left, form) => left.replaceAll(form, "\n"), text);
    const owner = findNamed(others, one);
    if (!standsAlone(one, kind, masked)) return false;
    if (owner) return owner.kind === "character" && kind === "character" && nameFinder(quotes)(one);
    return own !== undefined && longer.length === 0 && (kind === "character" || nameFinder(quotes)(one));
  });
  const isOwnAlias = (alias: string): boolean =>
    !unfound.includes(alias) && matchKey(findNamed(others, alias)?.name ?? alias) === matchKey(alias);
  return part ?? own?.aliases?.find(isOwnAlias);
}

/**
 * Keeps the names that stand nowhere out of the bible. What is said of someone whom the chapter calls by a shorter
 * name goes in under that, and the longer one is proposed as their alias, as is any alias that is not found.
 */
export function withFoundNames(changes: Changes, given: NameEvidence): Changes {
  const recorded = changes.flatMap(({ change }) => (change.type === "entity" ? change : []));
  const holds = nameFinder(given.text);
  const unfound = given.unfound.filter((name) => !isDescription(name, findNamed(recorded, name)?.kind ?? "", holds));
  const unfoundKeys = new Set(unfound.map(matchKey));
  const isUnfound = (name: string): boolean => unfoundKeys.has(matchKey(name));

  const standIns = new Map<string, string>();
  for (const name of unfound) {
    const ownerName = findNamed(recorded, name)?.name ?? name;
    const found = isUnfound(ownerName) ? shorterName(ownerName, changes, { ...given, unfound }) : ownerName;
    if (found) standIns.set(matchKey(name), found);
  }
  const called = (name: string): string => standIns.get(matchKey(name)) ?? name;

  return changes.flatMap(({ change: original, doubt }): Changes => {
    const change = withNamesMapped(original, called);
    const held = [{ change, doubt: doubt ?? ("name-not-found" as const) }];
    if (change.type === "identity") {
      if (matchKey(change.name) === matchKey(change.is)) return [];
      return isUnfound(change.name) || isUnfound(change.is) ? held : [{ change, doubt }];
    }
    if (change.type !== "entity" || original.type !== "entity" || change.kind === "rule") return [{ change, doubt }];
    if (isUnfound(change.name)) return held;
    const { name, quote } = change;
    const proposed = [original.name, ...(original.aliases ?? [])].filter(isUnfound);
    const aliases = (original.aliases ?? []).filter((alias) => !isUnfound(alias) && alias !== name);
    return [
      { change: { ...change, aliases }, doubt },
      ...proposed.map((alias): Changes[number] => ({
        change: { type: "identity", name: alias, is: name, quote },
        doubt: "name-not-found",
      })),
    ];
  });
}
