import { detectLanguage } from "../story/language.js";
import { sentencesOf } from "../story/paragraphs.js";
import { fillSchema, type Hints, type Schema } from "./fill-schema.js";
import { Filler } from "./filler.js";

/** All that the rehearsal model knows: the request. */
export interface Asked {
  agent: string | undefined;
  chapter: number;
  system: string;
  user: string;
  schema: Schema | undefined;
}

const DEFAULT_WORDS = 300;

function fenced(prompt: string, tag: string): string {
  return new RegExp(`<${tag}>([^]*?)</${tag}>`).exec(prompt)?.[1] ?? "";
}

/** The schema is also in the prompt, for endpoints that take no `response_format`. */
function schemaIn(system: string): Schema | undefined {
  try {
    return JSON.parse(/^\{"type":"object".*$/m.exec(system)?.[0] ?? "") as Schema;
  } catch {
    return undefined;
  }
}

/** The threads that the prompt says are to be planted, and those that are due. */
function threadsIn({ user, chapter }: Asked, { phrases }: Filler): { plant: string[]; resolve: string[] } {
  const reached = (pattern: RegExp): string[] =>
    [...user.matchAll(pattern)].filter(([, , at]) => Number(at ?? 0) <= chapter).map(([, name = ""]) => name);
  return { plant: reached(phrases.plannedThread).slice(0, 3), resolve: reached(phrases.openThread).slice(0, 6) };
}

function extraction(asked: Asked, filler: Filler): Hints {
  const { surnames, givenNames, places, qualities } = filler.phrases;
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
  const strangers = about(
    surnames.flatMap((surname) => givenNames.map((given) => filler.phrases.fullName(surname, given))),
  );
  const { plant, resolve } = threadsIn(asked, filler);
  const change = (kind: string) => (name: string) => ({
    name,
    change: kind,
    note: filler.sentence(),
    quote: filler.pick(sentences),
  });

  return {
    entities: () =>
      strangers
        .filter(({ name }) => !filler.cast.includes(name))
        .map(({ name, quote }) => ({ kind: "character", name, aliases: [], description: quote, quote })),
    facts: () =>
      present.flatMap(({ name, quote }) => [
        {
          entity: name,
          attribute: "location",
          value: places.find((place) => quote.includes(place)) ?? filler.pick(places),
          quote,
        },
        { entity: name, attribute: filler.pick(["goal", "mood"]), value: filler.pick(qualities), quote },
      ]),
    relationships: () =>
      present
        .slice(1, 2)
        .map(({ name, quote }) => ({ from: present[0]?.name, to: name, nature: filler.sentence(), quote })),
    threads: () => [...plant.map(change("planted")), ...resolve.map(change("resolved"))],
  };
}

function plot({ user }: Asked, filler: Filler): Hints {
  const [, from = "1", to = "12"] = /(?:Plot chapters |给第)(\d+)(?: to |至)(\d+)/.exec(user) ?? [];
  const at = (share: number): number => Number(from) + Math.floor((Number(to) - Number(from)) * share);
  const things = filler.some(filler.phrases.things, 10);
  return {
    "threads[].name": (index) => filler.phrases.title(filler.pick(filler.phrases.qualities), things[index] ?? ""),
    "threads[].plantIn": (index) => at(index / 12),
    "threads[].dueBy": (index) => at(Math.min(1, 0.5 + index / 10)),
  };
}

const HINTS: Record<string, (asked: Asked, filler: Filler) => Hints> = {
  "world-builder": (_, filler) => {
    const places = filler.some(filler.phrases.places, 6);
    return {
      "geography[].name": (index) => places[index],
      ladders: () => [{ name: filler.title(), steps: filler.phrases.ranks }],
    };
  },
  stylist: (_, filler) => ({ "openings[].text": () => filler.prose(filler.language === "zh" ? 250 : 150) }),
  "character-designer": (_, filler) => {
    const cast = (filler.cast = filler.some(filler.phrases.people, 5));
    return {
      "characters[].name": (index) => cast[index],
      "characters[].aliases": () => [],
      "characters[].role": (index) => ["protagonist", "antagonist"][index] ?? "supporting",
      "characters[].rank": () => filler.pick(filler.phrases.ranks),
      relationships: () => cast.slice(1).map((to) => ({ from: cast[0], to, nature: filler.sentence() })),
    };
  },
  plotter: plot,
  planner: (asked, filler) => {
    const { plant, resolve } = threadsIn(asked, filler);
    filler.cast = [...filler.cast.slice(0, 1), ...filler.some(filler.cast.slice(1, 6), 2)];
    return {
      cast: () => filler.cast.map((name) => ({ name, mood: filler.sentence() })),
      plant: () => plant,
      resolve: () => resolve,
    };
  },
  checker: () => ({ findings: () => [] }),
  archivist: extraction,
};

/** Filler in the shape that the request asks for. It judges nothing: its checker passes every draft. */
export function rehearse(asked: Asked): string {
  const { system, user } = asked;
  const language = detectLanguage(system.split("\n", 1)[0] || user);
  const cast = [...fenced(user, "cast").matchAll(/^### (.+)$/gm)].map(([, name = ""]) => name);
  const filler = new Filler(system + user, language, cast);

  const schema = schemaIn(system) ?? asked.schema;
  if (schema) return JSON.stringify(fillSchema(schema, filler, HINTS[asked.agent ?? ""]?.(asked, filler) ?? {}));
  const task = user.replace(/<overrides>[^]*/, "");
  const words = [...task.matchAll(filler.phrases.length)].at(-1)?.[1];
  return filler.prose(Math.min(20_000, Number(words ?? DEFAULT_WORDS)));
}
