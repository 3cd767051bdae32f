import { z } from "zod";
import { line, list, remark } from "../calls/reply-fields.js";
import { findQuote } from "../text/quotes.js";
import { clip, matchKey, oneLine } from "../text/strings.js";
import { EntityKind, findNamed, LIFE_STATUSES } from "./bible.js";
import type { Change, Reading } from "./changes.js";
import { fullName, type NamedEntity } from "./mentions.js";

const quote = line(200);
const Names = list(line(40), 0, 6).default([]);

/** The archivist's reply. */
export const Extraction = z.object({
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
  facts: list(z.object({ entity: line(60), attribute: line(40), value: line(200), quote }), 0, 16),
  relationships: list(z.object({ from: line(40), to: line(40), nature: line(160), quote }), 0, 6).default([]),
  secrets: list(z.object({ name: line(60), truth: line(200), knownBy: Names, quote }), 0, 3).default([]),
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

/** In an order in which each change finds what it refers to. */
function changesIn(extraction: Extraction, serial: number): (Change & { quote: string })[] {
  const key = (label: string): string => eventKey(label, serial);
  return [
    ...extraction.entities.map((entity) => ({ type: "entity" as const, ...entity })),
    ...extraction.identities.map((identity) => ({ type: "identity" as const, ...identity })),
    ...extraction.facts.map((fact) => {
      const attribute = matchKey(fact.attribute);
      const value = attribute === "status" ? matchKey(fact.value) : fact.value;
      return { type: "fact" as const, ...fact, attribute, value };
    }),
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
  return changesIn(extraction, serial).map((change) => {
    const span = findQuote(text, change.quote);
    if (!span) return { change, doubt: "quote-not-found" };
    const isOddStatus =
      change.type === "fact" && change.attribute === "status" && !LIFE_STATUSES.includes(change.value);
    return {
      change: { ...change, quote: text.slice(span.start, span.end) },
      doubt: isOddStatus ? "unknown-status" : null,
    };
  });
}

/** Calls people as the bible does. A newcomer who is given a known person's name as an alias is that person, revealed. */
export function withNames(extraction: Extraction, known: NamedEntity[]): Extraction {
  const entities = extraction.entities.map((entity) =>
    entity.kind === "character" ? { ...entity, name: fullName(entity.name, known) } : entity,
  );
  const rename = (name: string): string =>
    fullName(name, [...known, ...entities.filter((entity) => !findNamed(known, entity.name))]);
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
    facts: extraction.facts.map((fact) => ({ ...fact, entity: rename(fact.entity) })),
    relationships: extraction.relationships.map((tie) => ({ ...tie, from: rename(tie.from), to: rename(tie.to) })),
    secrets: extraction.secrets.map((secret) => ({ ...secret, knownBy: secret.knownBy.map(rename) })),
    events: extraction.events.map((event) => ({ ...event, who: event.who.map(rename) })),
    unchanged: extraction.unchanged.map(rename),
  };
}
