import type { Memory } from "../../../db/context/memories.js";
import { LENGTHS } from "../../../domain/text/lengths.js";
import { lastScene as lastSceneOf, openingOf } from "../../../domain/text/paragraphs.js";
import { passagesOf } from "../../../domain/text/terms.js";
import { bestMemories } from "../recall.js";
import type { Story } from "../story.js";
import { type Layer, ranked, whole } from "./layer.js";
import { byScore, characters, onstage } from "./people.js";

// What has happened so far.

const RECENT_SUMMARIES = 2;

/** An outline is a few sentences, and the threads and events tell its planner the rest. */
const MOST_FOR_PLANNER = 5;

const span = ({ from, chapter }: { from: number; chapter: number }): string =>
  from === chapter ? `${chapter}` : `${from}-${chapter}`;

/** Volumes and arcs, for those who plan. */
export const history: Layer = {
  share: 0.1,
  priority: 30,
  gather: ({ summaries: { volumes, arcs } }) =>
    ranked([...volumes, ...arcs].reverse(), span, (kept) => ({ parts: kept.toReversed() })),
};

export const summary: Layer = {
  share: 0.25,
  priority: 95,
  floor: 1,
  gather({ summaries: { rolling, revised, deleted, recent } }, { reader }) {
    // The summarizer has worked the last chapters into the rolling summary itself.
    const latest = reader.name === "summarizer" ? [] : recent.slice(-RECENT_SUMMARIES);
    const items = [...(rolling ? [rolling] : []), ...revised.toReversed(), ...latest.toReversed()];
    return ranked(items, span, (kept) => ({
      storySoFar: rolling?.text ?? null,
      deleted,
      revised: revised.filter((one) => kept.includes(one)),
      recent: latest.filter((one) => kept.includes(one)),
    }));
  },
};

/** What the summarizer needs to sum up the arc that this chapter closes, and its volume so far. */
export const closing: Layer = {
  gather: ({ closing: { arc }, summaries }) =>
    whole(
      arc !== undefined && {
        from: arc,
        chapters: summaries.recent.filter(({ chapter }) => chapter >= arc),
        volumeSoFar: summaries.arcs.at(-1)?.volumeSoFar ?? null,
      },
    ),
};

/** The archivist needs the older events only so as not to record one twice. */
const FOR_ARCHIVIST = { told: 5, keys: 10 };

/**
 * The events that a chapter can grow from, by their keys. A plan must cite some, so the latest are never cut. One in a
 * chapter that is shown whole needs only its key.
 */
export const timeline: Layer = {
  share: 0.08,
  priority: 88,
  floor: 5,
  gather({ events }, { reader, wholeFrom }) {
    const isArchivist = reader.name === "archivist";
    const items = events.slice(0, isArchivist ? FOR_ARCHIVIST.keys : Infinity).map((event, place) => {
      const isShownWhole = event.since >= wholeFrom && event.source === "chapter";
      const isOld = isArchivist && place >= FOR_ARCHIVIST.told;
      return isShownWhole || isOld ? { ...event, time: "", summary: "" } : event;
    });
    return ranked(
      items,
      ({ key }) => key,
      (kept) => ({ events: kept.toReversed() }),
      3,
    );
  },
};

function closingScene({ chapters, brief }: Story): string {
  return chapters.before ? lastSceneOf(chapters.before, brief.language) : "";
}

export const lastScene: Layer = {
  share: 0.1,
  priority: 92,
  floor: 2,
  gather(story, { wholeFrom }) {
    const scene = wholeFrom > story.bible.asOf ? closingScene(story) : "";
    const passages = passagesOf(scene, story.brief.language).reverse();
    return ranked(
      passages,
      ({ start, end }) => scene.slice(start, end),
      (kept) => ({ text: scene.slice(kept.at(-1)?.start).trim() }),
    );
  },
};

/** Those in chapters that are shown whole need no quoting. A narrator's is pointed to, since other voices stand around it. */
export const returning: Layer = {
  share: 0.2,
  priority: 60,
  floor: 3,
  gather({ glimpses, brief }, { wholeFrom }) {
    const items = glimpses.flatMap((glimpse) => {
      if (glimpse.chapter < wholeFrom) return { ...glimpse, isAbove: false };
      const text = openingOf(glimpse.text, LENGTHS[brief.language].passage / 5, brief.language);
      return glimpse.shows === "viewpoint" ? { ...glimpse, text, isAbove: true } : [];
    });
    return ranked(
      items,
      ({ name, shows }) => `${name}: ${shows}`,
      (kept) => ({ passages: kept }),
    );
  },
};

/** Old passages, facts and events that bear on the plan, less what other layers are sure to show. */
export const recall: Layer = {
  share: 0.35,
  priority: 55,
  floor: 8,
  gather(story, { wholeFrom, reader }) {
    if (!story.recalled) return null;
    const quoted = [closingScene(story), ...story.glimpses.map(({ text }) => text)];
    const wordings = byScore(story).flatMap(({ verbatim }) => verbatim);
    const shown = new Set(
      [...wordings, ...story.events, ...onstage(story).flatMap(({ facts }) => facts)].map(({ id }) => id),
    );
    const planted = new Set([...story.plantings.values()].map(({ id }) => id));
    const memories = story.recalled.memories.filter(
      ({ id, entryId, text, chapter, kind }) =>
        (chapter < wholeFrom || kind === "fact") &&
        !planted.has(id) &&
        !shown.has(entryId ?? "") &&
        !quoted.some((one) => one.includes(text)),
    );
    const inOrder = (kept: Memory[]): object => ({
      memories: kept.toSorted((a, b) => a.chapter - b.chapter || a.id - b.id),
    });
    const people = characters(story).flatMap(({ name, aliases }) => [name, ...aliases]);
    const best = bestMemories({ ...story.recalled, memories }, story.brief.language, people);
    return ranked(
      reader.name === "planner" ? best.slice(0, MOST_FOR_PLANNER) : best,
      ({ chapter, text }) => `${chapter}: ${text}`,
      inOrder,
    );
  },
};
