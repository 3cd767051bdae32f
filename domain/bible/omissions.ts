import type { Objection } from "../calls/objection.js";
import type { Language } from "../text/language.js";
import { type Entity, findNamed } from "./bible.js";
import { type Change, gistOf } from "./changes.js";
import { type Extraction, verify } from "./extraction.js";

interface Wording {
  unaccounted: (names: string[]) => string;
  thread: (name: string) => string;
  quote: (gist: string) => string;
  status: (gist: string) => string;
  unknown: (name: string) => string;
  noEvents: string;
}

const WORDING: Record<Language, Wording> = {
  zh: {
    unaccounted: (names) => `${names.join("、")}在本章出现了，却没有交代。有变化就记下，没有就列进 unchanged。`,
    thread: (name) => `本章本该埋下或收回伏笔“${name}”，你没有记。再看一遍正文：写到了就记，确实没写就不记。`,
    quote: (gist) => `“${gist}”这一条的 quote 在正文里找不到。请原样抄正文；正文没写，就删掉这一条。`,
    status: (gist) => `“${gist}”：status 只能填 alive、dead 或 missing，别的情形请另用属性名。`,
    unknown: (name) => `档案里没有“${name}”。请照档案里的名字写；若是新出现的，先把它记上。`,
    noEvents: "events 是空的。本章发生了什么，至少记一件。",
  },
  en: {
    unaccounted: (names) =>
      `The chapter names ${names.join(", ")}, and you have not accounted for them. Record what changed, or list them in unchanged.`,
    thread: (name) =>
      `This chapter was meant to plant or pay off "${name}", and you have not recorded it. Look again, and record it if the text bears it out.`,
    quote: (gist) => `The quote for "${gist}" is not in the chapter. Copy its words exactly, or leave the entry out.`,
    status: (gist) => `"${gist}": a status is alive, dead or missing. Use another attribute for anything else.`,
    unknown: (name) => `The bible has no "${name}". Use the name that it has, or record this as new first.`,
    noEvents: "There are no events. Record at least one thing that happened.",
  },
};

/** Worth a second call: left as a proposal, one of these would let the dead return, a thread dangle or the calendar fall behind. */
function isVital(change: Change): boolean {
  if (change.type === "fact") return change.attribute === "status" || change.attribute === "rank";
  if (change.type === "time") return change.days > 0;
  return change.type === "identity" || (change.type === "thread-change" && change.status === "resolved");
}

export interface Expected {
  language: Language;
  chapter: number;
  text: string;
  /** The known characters whom the text names. */
  people: Pick<Entity, "name" | "aliases">[];
  /** The threads that the plan meant to plant or pay off. */
  threads: string[];
  /** The entities and threads that the archivist could have meant. */
  known: { name: string; aliases?: string[] }[];
}

/** What the archivist seems to have missed. None of it binds, because the text may simply not have it. */
export function omissionsIn(
  extraction: Extraction,
  { language, chapter, text, people, threads, known }: Expected,
): Objection[] {
  const wording = WORDING[language];
  const accounted = new Set(
    [
      extraction.unchanged,
      extraction.entities.map(({ name }) => name),
      extraction.identities.flatMap(({ name, is }) => [name, is]),
      [...extraction.facts, ...extraction.ended].map(({ entity }) => entity),
      extraction.relationships.flatMap(({ from, to }) => [from, to]),
      extraction.secrets.flatMap(({ knownBy, keptFrom }) => [...knownBy, ...keptFrom]),
      extraction.events.flatMap(({ who }) => who),
    ]
      .flat()
      .map((name) => findNamed(people, name)),
  );
  const unaccounted = people.filter((person) => !accounted.has(person)).map(({ name }) => name);
  const changes = verify(extraction, chapter, text);
  const recorded = changes.flatMap(({ change }) => (change.type === "thread-change" ? change : []));
  const nameable = [
    ...known,
    ...extraction.entities,
    ...extraction.identities.map(({ name, is }) => ({ name, aliases: [is] })),
    ...recorded.filter(({ status }) => status === "planted"),
  ];
  const strangers = changes
    .filter(({ change }) => isVital(change))
    .flatMap(({ change }) =>
      change.type === "fact" ? change.entity : change.type === "thread-change" ? change.name : [],
    )
    .filter((name) => !findNamed(nameable, name));

  return [
    ...strangers.map(wording.unknown),
    ...(unaccounted.length > 0 ? [wording.unaccounted(unaccounted)] : []),
    ...threads.filter((name) => !findNamed(recorded, name)).map(wording.thread),
    ...changes
      .filter(({ change, doubt }) => doubt && isVital(change))
      .map(({ change, doubt }) => (doubt === "unknown-status" ? wording.status : wording.quote)(gistOf(change))),
    ...(extraction.events.length === 0 ? [wording.noEvents] : []),
  ].map((message) => ({ message }));
}
