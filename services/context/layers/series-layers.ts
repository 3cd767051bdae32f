import { isOpen } from "../../../domain/bible/threads.js";
import { LENGTHS } from "../../../domain/text/lengths.js";
import { closeOf, lastScene } from "../../../domain/text/paragraphs.js";
import { type Layer, ranked, whole } from "./layer.js";

// What a sequel knows of the books before it, beyond their bible and their passages.

const MOST = { books: 3, threads: 16 };

/** The last book whole, and of two more how they ended, so that a tenth book costs no more than a fourth. */
export const earlierBooks: Layer = {
  share: 0.2,
  priority: 94,
  floor: 1,
  gather({ earlierBooks: earlier, series, brief: { language } }) {
    const books = (earlier?.books ?? [])
      .slice(-MOST.books)
      .reverse()
      .map(({ title, summary }, back) => ({
        title,
        summary: back === 0 ? summary : closeOf(summary, LENGTHS[language].storySoFar / 3, language),
      }));
    return ranked(
      books,
      ({ title }) => title,
      (kept) => ({ books: kept.toReversed(), number: series?.number, dead: earlier?.dead, pending: earlier?.pending }),
    );
  },
};

/** For those who lay a sequel's foundation. The plotter has the threads in a layer of its own. */
export const sequel: Layer = {
  gather({ earlierBooks: earlier, take, bible, chapters, work, brief }, { reader }) {
    if (!earlier || take.kind !== "foundation") return null;
    const develops = !work.charter;
    return whole({
      agent: reader.name,
      course: develops ? earlier.course : [],
      ending: develops && take.chapter === 1 && chapters.voice ? lastScene(chapters.voice, brief.language) : null,
      threads: develops ? bible.threads.filter(isOpen).slice(-MOST.threads) : [],
      telling: (develops && earlier.telling) || null,
      rules: ((develops || reader.name === "stylist") && earlier.style?.rules) || [],
      world: ((develops || reader.name === "world-builder") && earlier.world) || null,
      laws: develops
        ? bible.entities.filter(({ kind }) => kind === "rule").map(({ name, description }) => description ?? name)
        : [],
    });
  },
};
