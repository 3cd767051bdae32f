import { EVERYDAY_EN, EVERYDAY_ZH, TITLES_EN } from "../text/common-names.js";
import { plainView } from "../text/marks.js";
import type { TextSpan } from "../text/quotes.js";
import { matchKey, oneLine } from "../text/strings.js";
import { termsOf } from "../text/terms.js";
import type { Entity } from "./bible.js";

export type NamedEntity = Pick<Entity, "name" | "aliases"> & { kind: string };

export interface Mention<Named> extends TextSpan {
  entity: Named;
  isAlias: boolean;
}

const HAN = /\p{sc=Han}/u;
const WORD_CHARACTER = /(?!\p{sc=Han})[\p{L}\p{N}]/u;
const CAPITALISED = /^\p{Lu}/u;
const SENTENCE_HEAD = /(?:^|[.!?…:\n]|["“‘])[\s"'”’*_]*$/u;
/** What follows a person's name, and seldom follows the word that it shares its spelling with. */
const ACTS_AS_PERSON =
  /^(?:['’]s\b|[,?!]| (?:said|says|asked|asks|told|thought|knew|nodded|shrugged|smiled|laughed|looked|sat|stood|walked|took|whispered)\b)/;

/** The words of a name, without the titles before it. */
export function untitled(name: string, titles = TITLES_EN): string[] {
  const words = oneLine(name).split(" ");
  const first = words.findIndex((word) => !titles.has(word.toLowerCase().replace(/\.$/, "")));
  return words.slice(Math.max(0, first));
}

/** A term that any text which names it must hold. Names are looked up by it, so that none has to read them all. */
export function leadOf(name: string): string {
  return termsOf(untitled(name).join(" "))[0] ?? "";
}

/** "Odile" for "Captain Odile Marsh". */
export function givenName({ kind, name }: NamedEntity): string[] {
  const words = untitled(name);
  const [first = ""] = words;
  const isPersonal = words.length > 1 && !/^(the|an?) /i.test(name) && words.every((word) => CAPITALISED.test(word));
  return kind === "character" && isPersonal && !/['’]s$/.test(first) ? [first] : [];
}

/** Keeps the text's length, so that offsets hold. İ is the one letter whose lower case is longer. */
function fold(text: string): string {
  return text
    .replaceAll("İ", "I")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[^\S ]/g, " ");
}

function meansIt(text: string, { start, end }: TextSpan, form: string, kind: string, isName: RegExp): boolean {
  const joins = (edge: string | undefined, beside: string | undefined): boolean =>
    WORD_CHARACTER.test(edge ?? "") && WORD_CHARACTER.test(beside ?? "");
  if (joins(form[0], text[start - 1]) || joins(form.at(-1), text[end])) return false;
  if (HAN.test(form) || form.includes(" ")) return true;

  const isEveryday = EVERYDAY_EN.has(form.toLowerCase());
  const isProper = CAPITALISED.test(form) && ["character", "place", "faction"].includes(kind);
  if ((isProper || isEveryday) && !CAPITALISED.test(text.slice(start, end))) return false;
  const leadsSentence = SENTENCE_HEAD.test(
    text.slice(Math.max(0, start - 6), start).replace(/^/, start > 6 ? "x" : ""),
  );
  return !isEveryday || !leadsSentence || isName.test(text.slice(end, end + 20));
}

/** Where a text names these entities, in order. Of overlapping names the longer counts. `isName` is what must follow an everyday word that begins a sentence. */
export function findMentions<Named extends NamedEntity>(
  stored: string,
  entities: Named[],
  isName = ACTS_AS_PERSON,
): Mention<Named>[] {
  const view = plainView(stored);
  const { text } = view;
  const folded = fold(text);
  // Someone who is called just Ivo has the name before an Ivo Penhale does.
  const forms = [(entity: Named) => [entity.name, ...entity.aliases], givenName]
    .flatMap((formsOf) =>
      entities.flatMap((entity) => formsOf(entity).map((form) => ({ entity, form: oneLine(form) }))),
    )
    // One character, or an everyday Chinese word, would be found in any text.
    .filter(({ form }) => Array.from(form).length > 1 && !EVERYDAY_ZH.has(form))
    .sort((a, b) => b.form.length - a.form.length);

  const taken = new Uint8Array(text.length);
  const found: Mention<Named>[] = [];
  for (const { entity, form } of forms) {
    const wanted = fold(form);
    for (let start = folded.indexOf(wanted); start >= 0; start = folded.indexOf(wanted, start + 1)) {
      const span = { start, end: start + wanted.length };
      if (taken[start] || taken[span.end - 1] || !meansIt(text, span, form, entity.kind, isName)) continue;
      taken.fill(1, start, span.end);
      found.push({ ...view.toStored(span), entity, isAlias: entity.aliases.some((alias) => oneLine(alias) === form) });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** The full name of the one person whose first or last name this is; otherwise the name as it was given. */
export function fullName(name: string, people: NamedEntity[]): string {
  const key = matchKey(name);
  if (people.some((person) => [person.name, ...person.aliases].some((form) => matchKey(form) === key))) return name;
  // Mrs Marsh is seldom the Marsh whom the bible knows, but Captain Marsh is.
  const bare = /^(mrs?|ms|miss|lady|lord|father|sister|aunt|uncle|old|the)\b/.test(key)
    ? key
    : matchKey(untitled(name).join(" "));
  const [only, another] = people.filter((person) => {
    const words = untitled(person.name).map(matchKey);
    return givenName(person).length > 0 && [words[0], words.at(-1), words.join(" ")].includes(bare);
  });
  return only && !another ? only.name : name;
}
