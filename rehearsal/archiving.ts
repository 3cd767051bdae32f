import { sentencesOf } from "../domain/text/paragraphs.js";
import { type Asked, captured, eventsIn, fenced } from "./asked.js";
import type { Hints } from "./fill-schema.js";
import type { Filler } from "./filler.js";

/** Reads filler as an archivist would: about twenty changes to a chapter, each with a real quote. */
export function extractionHints(asked: Asked, filler: Filler): Hints {
  const { phrases } = filler;
  const { surnames, givenNames, places, qualities, things, times } = phrases;
  const sentences = sentencesOf(fenced(asked.user, "chapter"))
    .map((sentence) => sentence.trim())
    .filter(Boolean);
  const about = (names: string[]): { name: string; quote: string }[] =>
    names.flatMap((name) =>
      sentences
        .filter((sentence) => sentence.includes(name))
        .slice(-1)
        .map((quote) => ({ name, quote })),
    );
  const present = about(filler.cast).slice(0, 4);
  const strangers = about(surnames.flatMap((surname) => givenNames.map((given) => phrases.fullName(surname, given))));
  const keys = filler.some(things, 6).map((thing) => phrases.title(filler.pick(qualities), thing));
  const events = filler.some(sentences, filler.between(5, 6)).map((quote, index) => ({
    key: keys[index],
    summary: filler.text(200 * phrases.fill),
    time: filler.pick(times),
    who: filler.cast.filter((name) => quote.includes(name)),
    causes: index === 0 ? eventsIn(asked).slice(-1) : [keys[index - 1]],
    quote,
  }));
  const change =
    (kind: string, event = "") =>
    (name: string) => ({ name, change: kind, note: filler.sentence(), event, quote: filler.pick(sentences) });
  const sometimes = <Item>(oneIn: number, items: Item[]): Item[] =>
    filler.between(1, oneIn) === 1 ? items.slice(0, 1) : [];

  const records = fenced(asked.user, "cast").split(/^### /m);
  const lacking = (attribute: string): typeof present =>
    present.filter(({ name }) => !records.some((one) => one.startsWith(`${name}\n`) && one.includes(`\n${attribute}`)));

  return {
    calendar: () => ({
      isFlashback: false,
      days: filler.between(0, 1),
      time: filler.pick(times),
      quote: sentences[0] ?? "",
    }),
    viewpoints: () => present.slice(0, 1).map(({ name }) => ({ name, person: "third", quote: sentences[0] })),
    ended: () => [],
    appointments: () =>
      sometimes(4, present).map(({ quote }) => ({
        name: filler.title(),
        what: filler.sentence(),
        days: filler.between(1, 3),
        isOver: false,
        quote,
      })),
    verbatim: () =>
      sometimes(2, present).map(({ name, quote }) => ({ entity: name, name: filler.pick(things), quote })),
    entities: () => [
      ...strangers
        .filter(({ name }) => !filler.cast.includes(name))
        .map(({ name, quote }) => ({ kind: "character", name, aliases: [], description: quote, quote })),
      ...sometimes(3, about(filler.some(things, 3))).map(({ name, quote }) => ({
        kind: "item",
        name,
        aliases: [],
        description: quote,
        quote,
      })),
    ],
    identities: () => [],
    facts: () => [
      ...present.flatMap(({ name, quote }) => [
        {
          entity: name,
          attribute: "location",
          value: places.find((place) => quote.includes(place)) ?? filler.pick(places),
          quote,
        },
        { entity: name, attribute: filler.pick(["goal", "mood"]), value: filler.sentence(), quote },
      ]),
      ...["look", "voice"].flatMap((attribute) =>
        lacking(attribute).map(({ name, quote }) => ({ entity: name, attribute, value: filler.sentence(), quote })),
      ),
      ...present
        .slice(-1)
        .map(({ name, quote }) => ({ entity: name, attribute: filler.pick(things), value: filler.sentence(), quote })),
    ],
    relationships: () =>
      present
        .slice(1, 2)
        .map(({ name, quote }) => ({ from: present[0]?.name, to: name, nature: filler.sentence(), quote })),
    secrets: () =>
      sometimes(6, present).map(({ name, quote }) => ({
        name: filler.title(),
        truth: filler.sentence(),
        knownBy: [name],
        quote,
      })),
    events: () => events,
    threads: () => [
      ...captured(asked.user, phrases.threadToPlant).map(change("planted")),
      ...captured(asked.user, phrases.threadToPay).map(change("resolved", events.at(-1)?.key)),
    ],
    unchanged: () => filler.cast.filter((name) => !present.some((one) => one.name === name)),
  };
}
