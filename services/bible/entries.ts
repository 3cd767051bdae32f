import type { Content, Entry } from "../../db/bible/entries.js";
import { KEPT_FROM, KNOWS, PUBLIC, RELATIONSHIP } from "../../domain/bible/bible.js";
import { type Change, gistOf } from "../../domain/bible/changes.js";
import { calendarIds, idOfNamed, idWithin, keyOf } from "../../domain/bible/ids.js";
import { leadOf } from "../../domain/bible/mentions.js";
import { clip, matchKey } from "../../domain/text/strings.js";
import type { KnownEntries } from "./known.js";

/** Where a change comes from. Its `id` is the change's own. */
export type Origin = Pick<Content<"facts">, "id" | "since" | "position" | "source" | "chapterVersionId">;

interface EntryInput<Type extends Change["type"]> {
  novelId: string;
  known: KnownEntries;
  change: Extract<Change, { type: Type }>;
  base: Origin & { quote: string | null; gist: string };
}

export function nameEntry(novelId: string, base: EntryInput<"entity">["base"], entityId: string, name: string): Entry {
  const row = { ...base, id: idOfNamed(novelId, "name", name), entityId, name, gist: name };
  return { table: "names", row: { ...row, key: keyOf(name), lead: leadOf(name) } };
}

function entity({ novelId, known, change, base }: EntryInput<"entity">): Entry[] {
  const { kind, name, description = null, steps = null, card = null } = change;
  const id = known.entity(name) ?? idOfNamed(novelId, "entity", name);
  const forms = [name, ...(change.aliases ?? [])];
  const fresh = forms.filter(
    (form, at) => !known.entity(form) && forms.findIndex((one) => keyOf(one) === keyOf(form)) === at,
  );
  const names = fresh.map((form) => nameEntry(novelId, base, id, form));
  return known.entity(name)
    ? names
    : [{ table: "entities", row: { ...base, id, kind, name, description, steps, card } }, ...names];
}

/** Two known entities become one. If only one is known, it gains the other name. */
function identity({ novelId, known, change, base }: EntryInput<"identity">): Entry[] | null {
  const [first, second] = [known.entity(change.name), known.entity(change.is)];
  if (!first) return second ? [nameEntry(novelId, base, second, change.name)] : null;
  if (!second) return [nameEntry(novelId, base, first, change.is)];
  const entityId = known.survivor(first);
  // It points at the one who is named, and not at whoever that one turns out to be later.
  return entityId === known.survivor(second) ? [] : [{ table: "merges", row: { ...base, entityId, objectId: second } }];
}

function fact({ known, change, base }: EntryInput<"fact">): Entry[] | null {
  const entityId = known.entity(change.entity);
  const attribute = clip(matchKey(change.attribute), 100);
  return entityId
    ? [
        {
          table: "facts",
          row: { ...base, entityId, attribute, objectId: null, value: change.value, days: change.days ?? null },
        },
      ]
    : null;
}

function relationship({ known, change, base }: EntryInput<"relationship">): Entry[] | null {
  const [entityId, objectId] = [known.entity(change.from), known.entity(change.to)];
  if (!entityId || !objectId) return null;
  const row = { ...base, entityId, attribute: RELATIONSHIP, objectId, value: change.nature, days: null };
  return entityId === objectId ? [] : [{ table: "facts", row }];
}

function entityIds(names: string[], known: KnownEntries): string[] {
  return [...new Set(names.flatMap((name) => known.entity(name) ?? []))];
}

/** Someone knows a secret from when they first learned it. */
function secret({ novelId, known, change, base }: EntryInput<"secret">): Entry[] {
  const { name, truth, knownBy, keptFrom = [], isPublic } = change;
  const objectId = idOfNamed(novelId, "secret", name);
  const tie = (attribute: string, entityId: string, part: string, gist: string): Entry => ({
    table: "facts",
    row: { ...base, id: idWithin(base.id, part), gist, entityId, attribute, objectId, value: name, days: null },
  });
  const standing = (attribute: string, names: string[], entityId: string): Entry =>
    tie(
      attribute,
      entityId,
      entityId,
      `${names.find((who) => known.entity(who) === entityId)} · ${attribute}: ${name}`,
    );
  const knowers = entityIds(knownBy, known);
  const ties = [
    ...knowers.filter((id) => !known.knows(id, objectId)).map((id) => standing(KNOWS, knownBy, id)),
    ...entityIds(keptFrom, known)
      .filter((id) => !knowers.includes(id))
      .map((id) => standing(KEPT_FROM, keptFrom, id)),
    ...(isPublic ? [tie(PUBLIC, objectId, PUBLIC, `${name} · ${PUBLIC}`)] : []),
  ];
  const row = { ...base, id: objectId, kind: "secret" as const, name, description: truth, steps: null, card: null };
  return known.has(objectId) ? ties : [{ table: "entities", row }, ...ties];
}

function time({ novelId, change: { days, time: value }, base }: EntryInput<"time">): Entry[] {
  const entityId = calendarIds(novelId).times;
  return [{ table: "facts", row: { ...base, entityId, attribute: "time", objectId: null, value, days } }];
}

function appointment({ novelId, change: { name, what, days }, base }: EntryInput<"appointment">): Entry[] {
  const entityId = calendarIds(novelId).appointments;
  return [{ table: "facts", row: { ...base, entityId, attribute: keyOf(name), objectId: null, value: what, days } }];
}

function event({ novelId, known, change, base }: EntryInput<"event">): Entry[] {
  const { key, summary, who, causes } = change;
  const id = idOfNamed(novelId, "event", key);
  const causeIds = [...new Set(causes.map((cause) => idOfNamed(novelId, "event", cause)))].filter((one) =>
    known.has(one),
  );
  const row = { ...base, id, key, summary, time: change.time, entityIds: entityIds(who, known), causeIds };
  return known.has(id) ? [] : [{ table: "storyEvents", row }];
}

function thread({ novelId, known, change, base }: EntryInput<"thread">): Entry[] {
  const { name, setup, payoff = null, plantIn = null, dueFrom = null, dueBy = null } = change;
  const id = idOfNamed(novelId, "thread", name);
  return known.has(id)
    ? []
    : [{ table: "threads", row: { ...base, id, name, setup, payoff, plantIn, dueFrom, dueBy } }];
}

function threadChange(making: EntryInput<"thread-change">): Entry[] | null {
  const { novelId, known, change, base } = making;
  const { name, status, note } = change;
  const threadId = idOfNamed(novelId, "thread", name);
  if (!known.has(threadId) && status !== "planted") return null;
  const cause = change.event && idOfNamed(novelId, "event", change.event);
  const eventId = cause && known.has(cause) ? cause : null;
  return [
    ...thread({ ...making, change: { type: "thread", name, setup: note } }),
    { table: "threadChanges", row: { ...base, threadId, status, note, eventId } },
  ];
}

const MAKERS: { [Type in Change["type"]]: (making: EntryInput<Type>) => Entry[] | null } = {
  entity,
  identity,
  fact,
  relationship,
  secret,
  time,
  appointment,
  event,
  thread,
  "thread-change": threadChange,
};

/** The entries that a change adds to what is known, or null if it is about something that nobody knows. */
export function entriesOf(novelId: string, known: KnownEntries, change: Change, origin: Origin): Entry[] | null {
  const make = MAKERS[change.type] as (making: EntryInput<Change["type"]>) => Entry[] | null;
  return make({ novelId, known, change, base: { ...origin, quote: change.quote ?? null, gist: gistOf(change) } });
}
