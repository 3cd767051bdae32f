import { findNamed } from "../../domain/bible/bible.js";
import { unbracketed } from "../../domain/bible/extraction.js";
import { isOpen } from "../../domain/bible/threads.js";
import { arcLengths, ArcReview, volumeIndexAt } from "../../domain/planning/arc.js";
import { placeWindow, plotFitsBook } from "../../domain/planning/plot.js";
import type { Story } from "../../services/context/story.js";
import { defineAgent } from "../agent.js";

/** A book whose length has changed is about to be plotted again, in even arcs. */
function choicesFor({ foundation: { plot }, take, end }: Story): { lengths: number[]; mayRevise: boolean } {
  const fits = plotFitsBook(plot, { chaptersPlanned: take.total, openEnded: end === null });
  const volume = fits && plot?.volumes[volumeIndexAt(plot, take.chapter)];
  return volume
    ? { lengths: arcLengths({ from: take.chapter, to: volume.to }), mayRevise: true }
    : { lengths: [take.through - take.chapter + 1], mayRevise: false };
}

function placed(review: ArcReview, story: Story): ArcReview {
  const { take, bible, numbering, end } = story;
  const { lengths, mayRevise } = choicesFor(story);
  const distance = (length: number): number => Math.abs(length - review.chapters);
  const threads = review.threads.flatMap(({ name, dueFrom, dueBy }) => {
    const thread = findNamed(bible.threads.filter(isOpen), unbracketed(name));
    // One that has no meaning yet gets its window from the plotter, along with that.
    if (!thread?.payoff) return [];
    const window = {
      name: thread.name,
      dueFrom: dueFrom && numbering.position(dueFrom),
      dueBy: numbering.position(dueBy),
    };
    return placeWindow(window, { from: take.chapter, to: take.total }, end === null);
  });
  const chapters = lengths.reduce((best, length) => (distance(length) < distance(best) ? length : best));
  return { ...review, threads, chapters, volume: mayRevise ? review.volume : "" };
}

/** Reads the last arc as it was really written, and says what the next one should be. */
export const arcReviewer = defineAgent({
  name: "arc-reviewer",
  makes: "arc-review",
  temperature: 0.5,
  reads: [
    "window",
    "earlier-books",
    "premise",
    "author-outline",
    "author-secrets",
    "charter",
    "mains",
    "conception",
    "plot",
    "history",
    "summary",
    "threads",
    "arc-text",
    "editors-notes",
    "arc-review",
  ],
  room: 4500,
  task: { name: "review-arc", variables: (story) => ({ ...choicesFor(story), isPlotAuthors: story.isPlotAuthors }) },
  output: (story) => ArcReview.transform((review) => placed(review, story)),
});
