import { z } from "zod";
import { line, list, remark } from "../calls/reply-fields.js";
import { findQuote } from "../text/quotes.js";
import { clip, matchKey, oneLine } from "../text/strings.js";
import {
  EntityKind,
  findNamed,
  LIFE_STATUSES,
  LOOK,
  MAX_DAYS,
  PASSING_ATTRIBUTES,
  VERBATIM,
  VIEWPOINT,
  VOICE,
} from "./bible.js";
import { type Change, isViewpoint, type Reading } from "./changes.js";
import { fullName, type NamedEntity } from "./mentions.js";
import { isVerbatim } from "./verbatim.js";

const quote = line(200);
const Names = list(line(40), 0, 6).default([]);
const days = z.int().default(0);

/** In characters. A longer stretch is one that an ellipsis in the quote has spanned. */
const LONGEST_VERBATIM = 800;

/** The archivist's reply. */
export const Extraction = z.object({
  calendar: z
    .object({ isFlashback: z.boolean().default(false), days, time: remark(60), quote: remark(200) })
    .default({ isFlashback: false, days: 0, time: "", quote: "" }),
  viewpoints: list(z.object({ name: line(40), person: z.enum(["first", "third"]), quote }), 0, 3).default([]),
  entities: list(
    z.object({
      kind: EntityKind.exclude(["ladder"]),
      name: line(60),
      aliases: list(line(40), 0, 3).default([]),
      description: line(200),
      quote,
    }),
    0,
    8,
  ),
  identities: list(z.object({ name: line(40), is: line(40), quote }), 0, 2).default([]),
  facts: list(z.object({ entity: line(60), attribute: line(40), value: line(200), days, quote }), 0, 20),
  ended: list(z.object({ entity: line(60), attribute: line(40), quote }), 0, 6).default([]),
  appointments: list(
    z.object({ name: line(40), what: remark(120), days, isOver: z.boolean().default(false), quote }),
    0,
    4,
  ).default([]),
  verbatim: list(z.object({ entity: line(60), name: line(30), quote: line(400) }), 0, 3).default([]),
  relationships: list(z.object({ from: line(40), to: line(40), nature: line(160), quote }), 0, 6).default([]),
  secrets: list(
    z.object({
      name: line(60),
      truth: line(200),
      knownBy: Names,
      keptFrom: Names,
      isPublic: z.boolean().default(false),
      quote,
    }),
    0,
    4,
  ).default([]),
  events: list(
    z.object({
      key: line(40),
      summary: line(200),
      time: remark(60).default(""),
      who: Names,
      causes: list(line(60), 0, 3).default([]),
      quote,
    }),
    0,
    8,
  ).default([]),
  threads: list(
    z.object({
      name: line(60),
      change: z.enum(["planted", "advanced", "resolved"]),
      note: line(200),
      event: remark(60).default(""),
      quote,
    }),
    0,
    8,
  ),
  unchanged: list(line(40), 0, 12).default([]),
});
export type Extraction = z.infer<typeof Extraction>;

/** A key or a thread's name as a prompt shows it, in brackets, is taken as well. */
export function unbracketed(label: string): string {
  return oneLine(label).replace(/^[[【](.+)[\]】]$/, "$1");
}

/** The archivist's labels repeat across a long book, so a key begins with its chapter's serial unless it already has one. */
export function eventKey(label: string, serial: number): string {
  const bare = clip(unbracketed(label), 100).replace(/^(\d+)\s*[:：]\s*/, "$1:");
  return /^\d+:/.test(bare) ? bare : `${serial}:${bare}`;
}

/** The first of `keys` that a model's citation means, with or without its chapter. */
export function citedKey(citation: string, keys: string[]): string | undefined {
  const wanted = matchKey(unbracketed(citation)).replace(/^(\d+) ?: ?/, "$1:");
  return (
    keys.find((key) => matchKey(key) === wanted) ?? keys.find((key) => matchKey(key).replace(/^\d+:/, "") === wanted)
  );
}

type Quoted = Change & { quote: string };

/** These hold until another value takes their place, whatever a reply says of their end. */
const LASTING_ATTRIBUTES = ["status", "rank", "scar", LOOK, VOICE];

const inRange = (count: number): number => Math.min(MAX_DAYS, Math.max(0, count));

function factsIn({ facts, ended, verbatim, viewpoints, calendar }: Extraction): Quoted[] {
  const set = facts.map(({ days: count, ...fact }) => {
    const attribute = matchKey(fact.attribute);
    const value = attribute === "status" ? matchKey(fact.value) : fact.value;
    const lapses = count > 0 && !LASTING_ATTRIBUTES.includes(attribute);
    return { ...fact, attribute, value, ...(lapses && { days: inRange(count) }) };
  });
  const over = ended
    .map((fact) => ({ ...fact, attribute: matchKey(fact.attribute), value: "" }))
    .filter(({ attribute }) => !LASTING_ATTRIBUTES.includes(attribute));
  // How someone stood years ago must not replace how they stand now.
  const isOfItsDay = (fact: (typeof set)[number]): boolean =>
    [...PASSING_ATTRIBUTES, "injury", "rank", "holder", LOOK].includes(fact.attribute) ||
    ["", "alive"].includes(fact.value) ||
    "days" in fact;
  return [
    ...[...over, ...set].filter((fact) => !(calendar.isFlashback && isOfItsDay(fact))),
    ...verbatim.map(({ name, ...kept }) => ({
      ...kept,
      attribute: VERBATIM + matchKey(unbracketed(name)),
      value: kept.quote,
    })),
    ...viewpoints.map(({ name, person, quote: opening }) => ({
      entity: name,
      attribute: VIEWPOINT,
      value: person,
      quote: opening,
    })),
  ].map((fact) => ({ type: "fact", ...fact }));
}

function datesIn({ calendar: { isFlashback, ...told }, appointments }: Extraction): Quoted[] {
  if (isFlashback) return [];
  return [
    ...(told.days > 0 || told.quote ? [{ type: "time" as const, ...told, days: inRange(told.days) }] : []),
    ...appointments.map(({ name, what, isOver, ...rest }) => ({
      type: "appointment" as const,
      ...rest,
      name: unbracketed(name),
      what: isOver ? "" : what || unbracketed(name),
      days: inRange(rest.days),
    })),
  ];
}

/** In an order in which each change finds what it refers to. */
function changesIn(extraction: Extraction, serial: number): Quoted[] {
  const key = (label: string): string => eventKey(label, serial);
  return [
    ...extraction.entities.map((entity) => ({ type: "entity" as const, ...entity })),
    ...extraction.identities.map((identity) => ({ type: "identity" as const, ...identity })),
    ...factsIn(extraction),
    ...datesIn(extraction),
    ...extraction.relationships.map((relationship) => ({ type: "relationship" as const, ...relationship })),
    ...extraction.secrets.map((secret) => ({ type: "secret" as const, ...secret, name: unbracketed(secret.name) })),
    ...extraction.events.map((event) => ({
      type: "event" as const,
      ...event,
      key: key(event.key),
      causes: event.causes.map(key),
    })),
    ...extraction.threads.map(({ name, change, event, ...rest }) => ({
      type: "thread-change" as const,
      ...rest,
      name: unbracketed(name),
      status: change,
      ...(event && { event: key(event) }),
    })),
  ];
}

/** Holds each change against the chapter. A quote that is found is replaced by the chapter's own words. */
export function verify(extraction: Extraction, serial: number, text: string): Reading["changes"] {
  // Work that an earlier release stored lacks some lists, which the schema fills.
  return changesIn(Extraction.parse(extraction), serial).flatMap((change): Reading["changes"] => {
    const span = findQuote(text, change.quote);
    const words = span && text.slice(span.start, span.end);
    // Of these the quote is the whole point, so without it there is nothing to propose.
    if (change.type === "fact" && isVerbatim(change) && change.value)
      return words && words.length <= LONGEST_VERBATIM
        ? [{ change: { ...change, value: words, quote: words }, doubt: null }]
        : [];
    if (!words) return isViewpoint(change) ? [] : [{ change, doubt: "quote-not-found" }];
    const isOddStatus =
      change.type === "fact" && change.attribute === "status" && !LIFE_STATUSES.includes(change.value);
    return [{ change: { ...change, quote: words }, doubt: isOddStatus ? "unknown-status" : null }];
  });
}

/** Calls people as the bible does. A newcomer who is given a known person's name as an alias is that person, revealed. */
export function withNames(extraction: Extraction, known: NamedEntity[]): Extraction {
  const entities = extraction.entities.map((entity) =>
    entity.kind === "character" ? { ...entity, name: fullName(entity.name, known) } : entity,
  );
  const rename = (name: string): string =>
    fullName(name, [...known, ...entities.filter((entity) => !findNamed(known, entity.name))]);
  const withOwner = <Owned extends { entity: string }>(one: Owned): Owned => ({ ...one, entity: rename(one.entity) });
  const revealed = entities.flatMap(({ kind, name, aliases, quote: words }) =>
    aliases
      .filter(
        (alias) =>
          kind === "character" &&
          !findNamed(known, name) &&
          known.some((one) => matchKey(one.name) === matchKey(alias)),
      )
      .map((alias) => ({ name: alias, is: name, quote: words })),
  );
  return {
    ...extraction,
    entities,
    identities: [
      ...extraction.identities.map((one) => ({ ...one, name: rename(one.name), is: rename(one.is) })),
      ...revealed,
    ],
    viewpoints: extraction.viewpoints.map((one) => ({ ...one, name: rename(one.name) })),
    facts: extraction.facts.map(withOwner),
    ended: extraction.ended.map(withOwner),
    verbatim: extraction.verbatim.map(withOwner),
    relationships: extraction.relationships.map((tie) => ({ ...tie, from: rename(tie.from), to: rename(tie.to) })),
    secrets: extraction.secrets.map((secret) => ({
      ...secret,
      knownBy: secret.knownBy.map(rename),
      keptFrom: secret.keptFrom.map(rename),
    })),
    events: extraction.events.map((event) => ({ ...event, who: event.who.map(rename) })),
    unchanged: extraction.unchanged.map(rename),
  };
}
