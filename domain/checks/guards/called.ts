import { type NamedEntity, fullName, type Mention } from "../../bible/mentions.js";
import { matchKey } from "../../text/strings.js";
import type { Known, Reading } from "./reading.js";

/** Models and authors type the apostrophe of O’Neil, and the dot of 哈利·波特, in more than one way. */
const keyOf = (name: string): string =>
  matchKey(name)
    .replaceAll("’", "'")
    .replace(/[・•‧]/g, "·");

/** The entities that go by any of these names, be it an alias or a first or last name. */
export function entitiesCalled<Named extends NamedEntity>(names: string[], entities: Named[]): Set<Named> {
  if (names.length === 0) return new Set();
  const keys = new Set(names.map((name) => keyOf(fullName(name, entities))));
  return new Set(entities.filter(({ name, aliases }) => [name, ...aliases].some((form) => keys.has(keyOf(form)))));
}

/** The part of a person's name that may stand for the whole, but may be a relative's or a plain word as well. */
export function shortName({ kind, name }: NamedEntity): string | undefined {
  return kind === "character" ? /(?<=^\p{sc=Han})\p{sc=Han}{2}$|(?<= )\p{Lu}\p{L}+$/u.exec(name)?.[0] : undefined;
}

/** Those whom a plan or the author has named. A declaration only lifts a check, so a short name is enough. */
export function entitiesDeclared(names: string[], entities: Known[]): Set<Known> {
  const called = entitiesCalled(names, entities);
  const unknown = names.filter((name) => entitiesCalled([name], [...called]).size === 0);
  return new Set(entities.filter((one) => called.has(one) || unknown.includes(shortName(one) ?? one.name)));
}

/** Everything that someone may be called, each word of their name included. */
export function namesOf({ name, aliases }: NamedEntity): string[] {
  return [name, ...aliases, ...name.split(" ")];
}

/** Tells whether a mention may be of someone else: one of `others`, a newcomer in the plan, or an Ivo of another surname. */
export function namesakeTest({ text, declared }: Reading, others: Known[]): (mention: Mention<Known>) => boolean {
  const taken = new Set(others.flatMap(namesOf).map(keyOf));
  return ({ start, end, entity, isAlias }) => {
    const written = text.slice(start, end);
    const isInPart = !isAlias && keyOf(written) !== keyOf(entity.name);
    return (
      taken.has(keyOf(written)) ||
      (isInPart && /^ \p{Lu}\p{Ll}/u.test(text.slice(end, end + 3))) ||
      declared.names.some((name) => name.length > written.length && text.startsWith(name, start))
    );
  };
}
