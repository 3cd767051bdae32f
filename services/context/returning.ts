import { readTexts } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { listLastPassages } from "../../db/context/memories.js";
import type { Novel } from "../../db/novels/novels.js";
import { type Entity, findNamed, LOOK, valueOf, VIEWPOINT, VOICE } from "../../domain/bible/bible.js";
import { findMentions, givenName, untitled } from "../../domain/bible/mentions.js";
import { lastExchange, passageAround } from "../../domain/context/passages.js";
import { LENGTHS } from "../../domain/text/lengths.js";
import { sliceWithMarks } from "../../domain/text/marks.js";
import { openingOf, paragraphsOf } from "../../domain/text/paragraphs.js";
import { findQuote, type TextSpan } from "../../domain/text/quotes.js";
import { tellingTermsOf } from "../../domain/text/terms.js";
import type { Story } from "./story.js";

/** An earlier passage on someone or something that a chapter brings back. */
export interface Glimpse {
  name: string;
  shows: "look" | "voice" | "last" | "viewpoint";
  chapter: number;
  text: string;
}

interface Place extends Omit<Glimpse, "text"> {
  find: (text: string) => TextSpan | null | undefined;
}

/** In passages of the usual size. A conversation needs several turns, and a narrator's voice a page. */
const SIZES: Record<Glimpse["shows"], number> = { look: 1.3, voice: 1.3, last: 2.5, viewpoint: 4 };

const MOST = { entities: 6, passages: 40 };

function recorded({ name, facts }: Entity, shows: Glimpse["shows"], attribute: string): Place[] {
  const { since = 0, quote } = facts.find((fact) => fact.attribute === attribute) ?? {};
  return quote && since > 0 ? [{ name, shows, chapter: since, find: (text) => findQuote(text, quote) }] : [];
}

/** The passage that brought it into the book stands in for a look that was never recorded. */
function looks(entity: Entity): Place[] {
  const { name, since, quote } = entity;
  // Someone who has a voice on record was read for a look too, and the book gave none.
  const first =
    quote && since > 0 && !valueOf(entity, VOICE)
      ? [{ name, shows: "look" as const, chapter: since, find: (text: string) => findQuote(text, quote) }]
      : [];
  return [...recorded(entity, "look", LOOK), ...first].slice(0, 1);
}

async function lastSeen(db: Db, novel: Novel, entity: Entity, { bible, window }: Source): Promise<Place[]> {
  const named = (text: string): TextSpan | undefined => findMentions(text, [entity]).at(-1);
  const met =
    entity.kind === "character" && valueOf(entity, "status") !== "dead"
      ? (text: string) => lastExchange(text, entity)
      : named;
  const at = (find: Place["find"], chapter: number): Place[] => [{ name: entity.name, shows: "last", chapter, find }];

  const recent = window?.chapters.findLast(({ text }) => met(text));
  if (recent) return at(met, recent.chapter);
  const names = [entity.name, ...entity.aliases, ...givenName(entity)].map((name) =>
    tellingTermsOf(untitled(name).join(" ")),
  );
  const passages = await listLastPassages(db, novel, names, bible.asOf, MOST.passages);
  const [meeting, mention] = [met, named].map((find) => passages.find(({ text }) => find(text)));
  return meeting ? at(met, meeting.chapter) : mention ? at(named, mention.chapter) : [];
}

/** With one narrator, the last chapters have the voice already. */
function narrators({ bible, work }: Source): Place[] {
  const named = (work.plan?.scenes ?? []).flatMap(({ viewpoint = "" }) => findNamed(bible.entities, viewpoint) ?? []);
  const all = new Set([...named, ...bible.entities.filter((entity) => valueOf(entity, VIEWPOINT))]);
  return all.size > 1 ? [...new Set(named)].flatMap((entity) => recorded(entity, "viewpoint", VIEWPOINT)) : [];
}

type Source = Pick<Story, "bible" | "window" | "work" | "focus">;

/** How those whom a chapter brings back looked and spoke, and how it last was with them. The reader knows the protagonists. */
export async function readGlimpses(db: Db, novel: Novel, source: Source): Promise<Glimpse[]> {
  const { bible, work, focus } = source;
  const cast = (work.plan?.cast ?? []).flatMap(({ name }) => findNamed(bible.entities, name) ?? []);
  const named = findMentions(focus, bible.entities).map(({ entity }) => entity);
  const returning = [...new Set([...cast, ...named])]
    .filter(({ kind, card }) => ["character", "place", "item"].includes(kind) && card?.role !== "protagonist")
    .slice(0, MOST.entities);
  const lasts = await Promise.all(returning.map((entity) => lastSeen(db, novel, entity, source)));
  const places = [
    ...narrators(source),
    ...returning
      .map((entity, index) => ({ entity, last: lasts[index] ?? [] }))
      .sort((a, b) => (a.last[0]?.chapter ?? 0) - (b.last[0]?.chapter ?? 0))
      .flatMap(({ entity, last }) => [...last, ...looks(entity), ...recorded(entity, "voice", VOICE)]),
  ];

  const { language } = novel.brief;
  const texts = await readTexts(
    db,
    novel.id,
    places.map(({ chapter }) => chapter),
  );
  const glimpses: Glimpse[] = [];
  for (const { find, ...place } of places) {
    const whole = texts.get(place.chapter) ?? "";
    const span = find(whole);
    if (!span) continue;
    const words = LENGTHS[language].passage * SIZES[place.shows];
    const text =
      place.shows === "viewpoint"
        ? openingOf(
            sliceWithMarks(whole, { start: span.start, end: whole.length })
              .split(/^\* \* \*$/m, 1)
              .join(""),
            words,
            language,
          )
        : passageAround(whole, span, words, language);
    const isShown = (other: Glimpse): boolean =>
      other.chapter === place.chapter &&
      other.text.includes(whole.slice(span.start, span.end)) &&
      paragraphsOf(text).some((one) => other.text.includes(one.text));
    if (!glimpses.some(isShown)) glimpses.push({ ...place, text });
  }
  return glimpses;
}
