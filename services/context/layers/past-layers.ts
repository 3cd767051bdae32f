import { lastScene as lastSceneOf } from "../../../domain/text/paragraphs.js";
import { passagesOf } from "../../../domain/text/terms.js";
import type { Story } from "../story.js";
import { type Layer, ranked, whole } from "./layer.js";
import { onstage } from "./people.js";

// What has happened so far.

const RECENT_SUMMARIES = 2;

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

/** The events that a chapter can grow from, by their keys. A plan must cite some, so the latest are never cut. */
export const timeline: Layer = {
  share: 0.08,
  priority: 88,
  floor: 5,
  gather: ({ events }) =>
    ranked(
      events,
      ({ key }) => key,
      (kept) => ({ events: kept.toReversed() }),
      3,
    ),
};

function closingScene({ chapters, brief }: Story): string {
  return chapters.before ? lastSceneOf(chapters.before, brief.language) : "";
}

export const lastScene: Layer = {
  share: 0.1,
  priority: 92,
  floor: 2,
  gather(story) {
    const scene = closingScene(story);
    const passages = passagesOf(scene, story.brief.language).reverse();
    return ranked(
      passages,
      ({ start, end }) => scene.slice(start, end),
      (kept) => ({ text: scene.slice(kept.at(-1)?.start).trim() }),
    );
  },
};

/** Old passages, facts and events that bear on the plan, less what other layers are sure to show. */
export const recall: Layer = {
  share: 0.22,
  priority: 55,
  floor: 18,
  gather(story) {
    const scene = closingScene(story);
    const shown = new Set([...story.events, ...onstage(story).flatMap(({ facts }) => facts)].map(({ id }) => id));
    const planted = new Set([...story.plantings.values()].map(({ id }) => id));
    const fresh = story.recalled.filter(
      ({ id, entryId, text }) => !planted.has(id) && !shown.has(entryId ?? "") && !scene.includes(text),
    );
    const inOrder = (kept: typeof fresh): object => ({
      memories: kept.toSorted((a, b) => a.chapter - b.chapter || a.id - b.id),
    });
    return ranked(fresh, ({ chapter, text }) => `${chapter}: ${text}`, inOrder);
  },
};
