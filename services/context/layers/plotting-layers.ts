import { volumeIndexAt } from "../../../domain/planning/arc.js";
import { isHiddenAt } from "../../../domain/planning/author-secrets.js";
import { candidatesIn } from "../../../domain/planning/development.js";
import { chosenTreatment } from "../../../domain/planning/treatment.js";
import { overlap } from "../../../domain/text/terms.js";
import { fenced, type Layer, ranked, whole } from "./layer.js";
import { termsIn } from "./people.js";

// What the book is meant to become. The writer is shown none of it.

/** None is shown to the developer in place of the author's own. */
export const conceptions: Layer = {
  gather: ({ work, foundation: { edits } }, { reader }) =>
    whole(candidatesIn(work, reader.name === "story-developer" ? edits?.charter.conception : undefined)),
};

export const treatments: Layer = { gather: ({ work }) => whole(work.treatments) };

export const criticisedTreatment: Layer = { gather: ({ work }) => whole(chosenTreatment(work)) };

/** Only those who lay the foundation read it. After that, what the author edits must be the only word on the book. */
export const treatment: Layer = { gather: ({ work }) => fenced(work.treatment?.text) };

const MOST_OFFERED = 20;

export const offered: Layer = {
  gather: ({ work }) => whole(work.offered && { conceptions: work.offered.conceptions.slice(-MOST_OFFERED) }),
};

/** With the theme, which a writer who is shown it goes on to explain. A treatment says all the rest, but for the author's word. */
export const conception: Layer = {
  gather: ({ foundation: { charter, edits }, take, work }) =>
    whole(
      charter && {
        theme: charter.theme,
        conception: work.treatment && !edits?.charter.conception ? null : (charter.conception ?? null),
        isBrief: take.kind === "chapter",
      },
    ),
};

/** A plot that is still being made is shown whole. */
export const plot: Layer = {
  gather({ foundation, take, work, isPlotAuthors }) {
    if (!foundation.plot) return null;
    const first = volumeIndexAt(foundation.plot, take.chapter);
    const revised = !work.plot && !isPlotAuthors && work["arc-review"]?.volume;
    const count = work.plot ? Infinity : take.kind === "chapter" ? 1 : 2;
    const volumes = first < 0 ? [] : foundation.plot.volumes.slice(first, first + count);
    return whole({
      isRearranged: false,
      ...foundation.plot,
      volumes: volumes.map((volume, index) => (index === 0 && revised ? { ...volume, summary: revised } : volume)),
    });
  },
};

/** The last arc as it was written, less what the window shows. */
export const arcText: Layer = {
  gather: ({ lastArc }, { wholeFrom }) =>
    ranked(
      lastArc.filter(({ chapter }) => chapter < wholeFrom).reverse(),
      ({ chapter }) => String(chapter),
      (kept) => ({ chapters: kept.toReversed() }),
    ),
};

export const editorsNotes: Layer = {
  gather: ({ reports, lastArc }) =>
    ranked(
      reports.filter(({ chapter, notes }) => notes?.plan && lastArc.some((one) => one.chapter === chapter)).reverse(),
      ({ chapter }) => String(chapter),
      (kept) => ({ reports: kept.toReversed() }),
    ),
};

/** The latest review, which for the reviewer is its own last one. */
export const arcReview: Layer = {
  gather({ work, foundation: { currentArc }, take }) {
    const review = work["arc-review"] ?? currentArc?.review;
    const before = work["arc-review"] ? take.chapter : currentArc?.from;
    return whole(review && { ...review, before, isBrief: take.kind === "chapter" });
  },
};

/** The outlines that the critic reads, and the plotter then revises. */
export const draftOutlines: Layer = {
  gather: ({ work: { arc }, outlines }, { reader }) =>
    whole(
      arc && {
        courses: (reader.name !== "plotter" && arc.courses) || [],
        chapters: [
          ...arc.chapters.map((one) => ({ ...one, isAuthors: false })),
          ...outlines
            .filter(({ chapter }) => chapter <= (arc.chapters.at(-1)?.chapter ?? 0))
            .map((one) => ({ ...one, isAuthors: true })),
        ].sort((a, b) => a.chapter - b.chapter),
      },
    ),
};

export const plotNotes: Layer = { gather: ({ work }) => whole(work["plot-notes"]) };

/** What these agents make is shown to the writer. */
const BRIEF_THE_WRITER = ["coordinator", "character-designer", "plotter", "planner"];

/** Those that come out in the chapters in hand are never cut. Of the rest, a chapter gets the closest to it. */
export const authorSecrets: Layer = {
  isExtra: true,
  share: 0.2,
  priority: 97,
  floor: 3,
  gather(story, { reader }) {
    const { chapter, through } = story.take;
    const terms = termsIn(story);
    const all = story.authorSecrets
      .flatMap((secret) => secret.text.split(/\n\s*/).map((text) => ({ ...secret, text })))
      .filter(({ text }) => text.trim())
      .map((secret) => ({
        ...secret,
        isOut: !isHiddenAt(secret, chapter - 1),
        isDue: isHiddenAt(secret, chapter - 1) && !isHiddenAt(secret, through),
        fit: overlap(secret.text, terms),
      }));
    const closest = all.toSorted(
      (a, b) => Number(b.isDue) - Number(a.isDue) || Number(a.isOut) - Number(b.isOut) || b.fit - a.fit,
    );
    const variables = (kept: typeof all): object => ({
      secrets: all.filter((secret) => kept.includes(secret)),
      isChecker: reader.name === "checker",
      briefsWriter: BRIEF_THE_WRITER.includes(reader.name),
    });
    // The report of what was cut is kept with the call, and names no secret.
    return ranked(
      closest,
      (secret) => String(all.indexOf(secret) + 1),
      variables,
      all.filter(({ isDue }) => isDue).length,
    );
  },
};
