import { findNamed, isOpen } from "../story/bible.js";
import { materialText } from "../story/brief.js";
import { LENGTHS } from "../story/lengths.js";
import { closeOf, lastScene, openingOf } from "../story/paragraphs.js";
import { blockersOf } from "../story/review.js";
import { everyone, focusOf, isNamedIn, onstage, relationshipsAmong } from "./people.js";
import { type Story, textUnderReview } from "./story.js";

// No layer grows with the book: each list has a ceiling.
const MOST = { minorCharacters: 16, things: 10, relationships: 24, openThreads: 16, plannedThreads: 8 };
const ANCHOR_WORDS = 300;
const RECENT_CHAPTERS = 3;

/** The variables of a layer's template, or nothing to leave it out. `keep` is the share of optional context to include. */
type Layer = (story: Story, keep: number) => object | null | undefined;

function share<Item>(items: Item[], most: number, keep: number): Item[] {
  return items.slice(0, Math.ceil(most * keep));
}

function fenced(text: string | null | undefined): { text: string } | null {
  return text ? { text } : null;
}

const material: Layer = ({ brief }) => {
  const [characters, notes, avoid] = (["characters", "notes", "avoid"] as const).map((part) =>
    materialText(brief, part),
  );
  return characters || notes || avoid ? { characters, notes, avoid } : null;
};

const style: Layer = ({ brief, foundation }, keep) => {
  const voice = foundation.anchor?.text ?? materialText(brief, "sample") ?? foundation.style?.openings[0]?.text;
  const anchor = voice && keep > 0.2 ? openingOf(voice, ANCHOR_WORDS, brief.language) : null;
  return foundation.style && { rules: foundation.style.rules, anchor };
};

const roster: Layer = (story, keep) => {
  const present = onstage(story).map(({ name }) => name);
  const all = everyone(story);
  const main = all.filter((person) => person.card || present.includes(person.name));
  const recent = all.filter((person) => !main.includes(person)).sort((a, b) => b.lastSeen - a.lastSeen);
  const people = [...main, ...share(recent, MOST.minorCharacters, keep)];
  const relationships = share(relationshipsAmong(people, story).toReversed(), MOST.relationships, keep).reverse();
  return people.length > 0 ? { people, relationships } : null;
};

const cast: Layer = (story) => {
  const people = onstage(story);
  return people.length > 0
    ? { people, relationships: relationshipsAmong(people, story).slice(-MOST.relationships) }
    : null;
};

const things: Layer = (story, keep) => {
  const focus = focusOf(story);
  const all = story.bible.entities.filter(({ kind }) => kind !== "character");
  const named = all.filter(
    (entity) => entity.kind === "rule" || entity.kind === "ladder" || isNamedIn(focus, entity, story),
  );
  // Prose and outlines seldom call an object by its name in the bible, so what was just in play is shown as well.
  const recent = all.filter(
    ({ since, facts }) => (facts.at(-1)?.since ?? since) > Math.max(0, story.bible.asOf - RECENT_CHAPTERS),
  );
  // The world layer already has what the foundation said of these.
  const { geography = [], factions = [], ladders = [] } = story.foundation.world ?? {};
  const changed = [...new Set([...named, ...recent.reverse()])].filter(
    (entity) => entity.facts.length > 0 || !findNamed([...geography, ...factions, ...ladders], entity.name),
  );
  const entities = share(changed, MOST.things, keep).map((entity) => ({ ...entity, facts: entity.facts.slice(-4) }));
  return entities.length > 0 ? { entities } : null;
};

const threads: Layer = ({ bible, work, take }) => {
  const byDue = bible.threads.toSorted(
    (a, b) => (a.dueBy ?? take.total) - (b.dueBy ?? take.total) || b.since - a.since,
  );
  const fresh = (work.plot?.threads ?? []).filter((thread) => !findNamed(bible.threads, thread.name));
  const open = byDue.filter(isOpen).slice(0, MOST.openThreads);
  const planned = [...byDue.filter(({ status }) => status === "planned"), ...fresh]
    .filter(({ plantIn }) => (plantIn ?? 0) <= take.through)
    .slice(0, MOST.plannedThreads);
  return open.length + planned.length > 0 ? { open, planned } : null;
};

/** The writer learns a thread's payoff only in the chapter that pays it. */
const plan: Layer = ({ work, bible }) => {
  const detail = (name: string): object => {
    const thread = findNamed(bible.threads, name);
    return { name, setup: thread?.setup ?? null, payoff: thread?.payoff ?? null };
  };
  return work.plan && { ...work.plan, plant: work.plan.plant.map(detail), resolve: work.plan.resolve.map(detail) };
};

const summary: Layer = ({ summaries, revised }, keep) => {
  const last = summaries.at(-1);
  return last && { storySoFar: last.storySoFar, revised, recent: share(summaries.toReversed(), 2, keep).reverse() };
};

/** In the order of a prompt: from what never changes to what changes with each call, so that prefix caches hit. */
export const LAYERS = {
  premise: ({ brief }) => ({ premise: brief.premise, title: brief.title, genre: brief.genre }),
  material,
  "author-outline": ({ brief }) => fenced(materialText(brief, "outline")),
  "author-sample": ({ brief }) => fenced(materialText(brief, "sample")),
  charter: ({ foundation }) => foundation.charter,
  style,
  world: ({ foundation }, keep) => foundation.world && { ...foundation.world, full: keep > 0.2 },
  plot: ({ foundation, take }) =>
    foundation.plot && {
      ending: foundation.plot.ending,
      volumes: foundation.plot.volumes.filter((volume) => volume.to >= take.chapter).slice(0, 2),
    },
  summary,
  roster,
  cast,
  things,
  threads,
  outline: ({ outlines, take }) => ({
    current: outlines.find(({ chapter }) => chapter === take.chapter) ?? null,
    ahead: outlines.filter(({ chapter }) => chapter > take.chapter),
  }),
  "last-scene": ({ brief: { language }, chapters }, keep) =>
    fenced(
      chapters.before &&
        closeOf(lastScene(chapters.before, language), LENGTHS[language].excerpt * Math.max(keep, 0.2), language),
    ),
  "next-opening": ({ brief: { language }, chapters }) =>
    fenced(chapters.after && openingOf(chapters.after, ANCHOR_WORDS, language)),
  "earlier-text": ({ take, round, chapters, earlier }, keep) =>
    take.redoAt && round === 1 && keep > 0.5
      ? fenced(earlier.draft?.text && take.redoAt === "quality" ? earlier.draft.text : chapters.current)
      : null,
  plan,
  findings: ({ work, round }) => (round > 1 && work.review ? { findings: blockersOf(work.review.findings) } : null),
  chapter: (story) => fenced(textUnderReview(story)),
} satisfies Record<string, Layer>;

export type LayerName = keyof typeof LAYERS;
