import { findNamed, type Thread } from "../../domain/bible/bible.js";
import { unbracketed } from "../../domain/bible/extraction.js";
import { isOpen, mostUrgentFirst, unplotted } from "../../domain/bible/threads.js";
import { list } from "../../domain/calls/reply-fields.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import type { Numbering } from "../../domain/chapters/numbering.js";
import { bareTitle } from "../../domain/chapters/titles.js";
import { OUTLINES_PAST_ARC } from "../../domain/planning/arc.js";
import { chaptersLacking, closeThreads, type NumberedOutline, outlineBatch } from "../../domain/planning/outline.js";
import {
  placePlot,
  placeWindow,
  plotFitsBook,
  PlotReply,
  type Span,
  type ThreadMeaning,
  volumeSpans,
} from "../../domain/planning/plot.js";
import type { Work } from "../../domain/runs/documents.js";
import type { Language } from "../../domain/text/language.js";
import { scheduleOf } from "../../services/context/stages.js";
import type { Story } from "../../services/context/story.js";
import { type Agent, type AgentDeps, defineAgent } from "../agent.js";
import { askAgent, doWork } from "../run-agent.js";

export const PLOTTER: Pick<Agent, "name" | "temperature" | "reads"> = {
  name: "plotter",
  temperature: 0.75,
  reads: [
    "window",
    "earlier-books",
    "premise",
    "author-outline",
    "author-secrets",
    "study",
    "charter",
    "world",
    "material",
    "treatment",
    "conception",
    "plot",
    "history",
    "lore",
    "mains",
    "roster",
    "calendar",
    "cards",
    "things",
    "summary",
    "threads",
    "last-scene",
    "arc-review",
    "draft-outlines",
    "plot-notes",
  ],
};

function unwritten({ take }: Story): Span {
  return { from: take.chapter, to: take.total };
}

/** A book that has reached its ending and goes on starts a new story, whose stages begin again. */
function storyStart({ foundation: { plot }, take }: Story): number {
  return plot && plot.total < take.chapter ? take.chapter : (plot?.from ?? 1);
}

const MOST_OWN_OUTLINES = 60;

/** An even sample of the author's, with the first and the last. */
export function fixedOutlines(outlines: NumberedOutline[]): NumberedOutline[] {
  const step = Math.ceil(outlines.length / MOST_OWN_OUTLINES);
  return outlines.filter((_, index) => index % step === 0 || index === outlines.length - 1);
}

/** Each thread takes room in the chapter that plants it, so a short book can carry few. */
function mostThreads({ take }: Story): number {
  return Math.min(10, take.total - take.chapter + 1);
}

function threadsFor(story: Story): typeof PlotReply.shape.threads {
  const { craft, take } = story;
  const fewest = take.kind === "foundation" ? craft.quotas.threads : 0;
  return list(PlotReply.shape.threads.element, fewest, Math.max(mostThreads(story), fewest + 2));
}

/** A model speaks of chapters by their printed numbers. */
function withPositions(reply: PlotReply, { position }: Numbering): PlotReply {
  const threads = reply.threads.map(({ plantIn, dueFrom, dueBy, ...thread }) => ({
    ...thread,
    plantIn: position(plantIn),
    dueFrom: dueFrom && position(dueFrom),
    dueBy: position(dueBy),
  }));
  return { ...reply, threads };
}

/** A volume must have a title, so one that is only a number keeps it. */
function withBareTitles(reply: PlotReply): PlotReply {
  const volumes = reply.volumes.map((volume, index) => ({
    ...volume,
    title: bareTitle(volume.title, { kind: "volume", number: index + 1 }) || volume.title,
  }));
  return { ...reply, volumes };
}

/** The ending, the volumes in skeleton and the threads, for all that is still to be written. */
export const bookPlotter = defineAgent({
  ...PLOTTER,
  makes: "plot",
  room: 7000,
  task: {
    name: "plot",
    variables(story, prompts) {
      // In a revision, the plot that is shown is its own draft.
      const plot = story.work.plot ? undefined : story.foundation.plot;
      const { repeats, stages } = scheduleOf(story, prompts, storyStart(story));
      return {
        volumes: volumeSpans(unwritten(story)),
        stages: repeats ? [] : stages.filter(({ to }) => to >= story.take.chapter),
        isRevision: story.work.plot !== undefined,
        plottedFor: plot?.total ?? null,
        isSteered: plotFitsBook(plot, { chaptersPlanned: story.take.total, openEnded: story.end === null }),
        hasEnded: plot !== undefined && plot.total < story.take.chapter && !plot.openEnded,
        fewestThreads: story.take.kind === "foundation" ? story.craft.quotas.threads : 0,
        mostThreads: mostThreads(story),
        isTreated: story.work.treatment !== undefined,
        own: fixedOutlines(story.outlines),
      };
    },
  },
  output: (story) =>
    PlotReply.extend({
      volumes: PlotReply.shape.volumes.length(volumeSpans(unwritten(story)).length),
      threads: threadsFor(story),
    }).transform((reply) =>
      placePlot(withPositions(withBareTitles(reply), story.numbering), unwritten(story), {
        from: storyStart(story),
        openEnded: story.end === null,
      }),
    ),
});

const NONE_USABLE: Record<Language, (chapter: number | undefined) => string> = {
  zh: (chapter) => `第一条必须是第${chapter}章的完整大纲，章号连续，不许用“依此类推”之类的话带过。`,
  en: (chapter) =>
    `The first entry must be a whole outline of chapter ${chapter}, and the rest must follow it with no gap or placeholder.`,
};

const LATE_PAYOFF: Record<Language, string> = {
  zh: "前三章里必须有第一个爽点，并写进那一章的 payoff。",
  en: "The first payoff must come within the first three chapters. Give it in that chapter's `payoff`.",
};

const UNPLOTTED: Record<Language, (names: string[]) => string> = {
  zh: (names) => `threads 里还缺这几条的谜底和收回的章节：${names.join("、")}。`,
  en: (names) => `\`threads\` still lacks a payoff and a window for: ${names.join(", ")}.`,
};

/** Only of the threads that were asked about, under the bible's names and at positions in the book. */
function placeMeanings(given: ThreadMeaning[], found: Thread[], story: Story): ThreadMeaning[] {
  const { position } = story.numbering;
  const named = given.map((one) => ({ ...one, name: unbracketed(one.name) }));
  return found.flatMap(({ name }) => {
    const one = findNamed(named, name);
    if (!one) return [];
    const window = { dueFrom: one.dueFrom && position(one.dueFrom), dueBy: position(one.dueBy) };
    return placeWindow({ ...one, ...window, name }, unwritten(story), story.end === null);
  });
}

function batchPlotter(wanted: number[], settled: NumberedOutline[], found: Thread[]): Agent<"arc"> {
  return defineAgent({
    ...PLOTTER,
    makes: "arc",
    room: 12_000 + 150 * found.length,
    task: {
      name: "arc",
      variables: (story, prompts) => ({
        wanted,
        isRevision: story.work.arc !== undefined,
        isTreated: story.work.treatment !== undefined,
        unplotted: found.map(({ name }) => name),
        payoffEvery: story.craft.payoffEvery,
        settled: settled.toSorted((a, b) => a.chapter - b.chapter),
        stages: scheduleOf(story, prompts).stages.filter(
          ({ from, to }) => to >= story.take.chapter && from <= story.take.through,
        ),
      }),
    },
    output(story) {
      const { printed, position } = story.numbering;
      const asked = wanted.map(printed);
      return outlineBatch(asked, NONE_USABLE[story.brief.language](asked[0]), found.length).transform(
        ({ chapters, courses, threads = [] }) => ({
          courses,
          threads: placeMeanings(threads, found, story),
          chapters: chapters.map((outline) => ({
            ...outline,
            title: bareTitle(outline.title, { kind: "chapter", number: outline.chapter }),
            chapter: position(outline.chapter),
          })),
        }),
      );
    },
    checks: ["early-payoff"],
    check({ chapters, threads = [] }, { craft, brief }) {
      const opening = chapters.filter(({ chapter }) => chapter <= 3);
      const isLate = craft.payoffEvery !== null && opening.length === 3 && opening.every(({ payoff }) => !payoff);
      const lacking = found.map(({ name }) => name).filter((name) => !findNamed(threads, name));
      return [
        ...(isLate ? [{ fails: "early-payoff", message: LATE_PAYOFF[brief.language] }] : []),
        ...(lacking.length > 0 ? [{ message: UNPLOTTED[brief.language](lacking) }] : []),
      ];
    },
  });
}

export const bookReviser = defineAgent({
  ...bookPlotter,
  pass: 1,
  given: ({ work }) => (work["plot-notes"]?.faults.some(({ reach }) => reach === "book") ? undefined : work.plot),
});

/** Only the next arc in detail. Each reply is kept as far as it is sound, and what it left out is asked for again. */
export function runArcPlotter(deps: AgentDeps, takeRef: TakeRef, pass = 0): Promise<void> {
  return doWork(deps, { ...PLOTTER, makes: "arc", pass }, takeRef, async (promptBuilder, slot) => {
    const { take, outlines: authors, end, bible, numbering, work } = promptBuilder.story;
    if (work.arc && !work["plot-notes"]?.faults.length) return work.arc;
    const last = Math.min(take.total, take.through + OUTLINES_PAST_ARC);
    const courses: string[] = [];
    const made: NumberedOutline[] = [];
    const found = unplotted(bible.threads).filter(({ name }) => !findNamed(work.plot?.threads ?? [], name));
    const meanings: ThreadMeaning[] = [];
    for (;;) {
      const settled = [...authors.filter(({ chapter }) => chapter <= last + 2), ...made];
      const wanted = chaptersLacking(settled, { from: take.chapter, to: last });
      if (wanted.length === 0) break;
      const before = made.length === 0 ? promptBuilder.story.earlier.arc : undefined;
      const earlier: Work["arc"] | undefined = before && {
        chapters: before.chapters.map((one) => ({ ...one, chapter: numbering.printed(one.chapter) })),
      };
      const batch = batchPlotter(wanted, settled, made.length === 0 ? found : []);
      const {
        chapters,
        threads = [],
        courses: weighed = [],
      } = await askAgent(deps, { ...batch, earlier }, promptBuilder, {
        ...slot,
        step: `${slot.step}:${wanted[0]}`,
      });
      meanings.push(...threads);
      courses.push(...weighed);
      made.push(...chapters.map((outline) => ({ ...outline, resolve: outline.resolve.map(unbracketed) })));
    }
    const theirs = authors.flatMap(({ resolve }) => resolve);
    const open = mostUrgentFirst(bible.threads.filter(isOpen)).map(({ name }) => name);
    return {
      courses,
      threads: meanings,
      chapters:
        take.through === end
          ? closeThreads(
              made,
              open.filter((name) => !theirs.includes(name)),
            )
          : made,
    };
  });
}
