import { isDrought, isFlat } from "../../../domain/checks/report.js";
import { doubtsOf } from "../../../domain/checks/review.js";
import { overlap, termsOf } from "../../../domain/text/terms.js";
import { type Layer, ranked, whole } from "./layer.js";
import { characters } from "./people.js";

// How the book is to be written, and what its checks have found.

const OPENING_CHAPTERS = 3;
const SHAPE_THE_OPENING = ["plotter", "story-critic", "planner"];

/** A preset's advice to the coordinator says what kind of book this is, which these must know as well. */
const JUDGE_THE_WHOLE = ["story-developer", "story-critic", "arc-reviewer"];
const MOST = { scenePrompts: 2, tics: 4, cards: 8, cardsForPlanning: 30 };
/** The least share of a card's terms that a chapter must have for the card to concern it. */
const CONCERNS = 0.12;

/** The preset's advice for this agent, and what it needs of the genre's. */
export const guidance: Layer = {
  gather({ craft, take, brief }, { reader }) {
    const { genre } = craft;
    const of = <Item>(items: Item[] | undefined, ...agents: string[]): Item[] =>
      agents.includes(reader.name) ? (items ?? []) : [];
    const variables = {
      advice: Object.entries(craft.guidance).flatMap(([name, lines]) =>
        name === reader.name || (name === "coordinator" && JUDGE_THE_WHOLE.includes(reader.name)) ? (lines ?? []) : [],
      ),
      opening: take.chapter <= OPENING_CHAPTERS ? of(craft.opening, ...SHAPE_THE_OPENING) : [],
      contentRules: craft.sensitivity.enabled
        ? of(craft.sensitivity.rules, "plotter", "planner", "sensitivity-reader")
        : [],
      tropes: of(genre?.tropes, "story-developer"),
      ladders: of(genre?.ladders, "world-builder"),
      pacing: of(genre?.pacing, "plotter"),
      taboos: of(genre?.taboos, "story-developer", "story-critic", "plotter"),
    };
    const { traditional } = brief;
    return whole(
      (traditional || Object.values(variables).some(({ length }) => length > 0)) && { ...variables, traditional },
    );
  },
};

/** What to do. The red lines themselves are never shown, since a list of clichés would only suggest them. */
export const manner: Layer = {
  gather({ craft, brief }, { prompts }) {
    const dials = Object.keys(craft.dials).length > 0 ? prompts.dials(brief.language) : {};
    const set = Object.entries(craft.dials).flatMap(([name, level]) =>
      level === "usual" ? [] : (dials[name]?.[level] ?? []),
    );
    const lines = [...prompts.redLines(brief.language).file.contract, ...craft.redLines.contract, ...set];
    return whole(lines.length > 0 && { lines });
  },
};

/** For the writer: lapses of character in the last chapters, the editor's notes on their prose, a few of the book's tics, and the genre's prompts for these scenes. */
export const reminders: Layer = {
  share: 0.06,
  priority: 72,
  floor: 8,
  gather({ reports, craft, focus }) {
    const terms = new Set(termsOf(focus));
    const scenes = (craft.genre?.scenes ?? []).filter(({ cues }) => cues.some((cue) => overlap(cue, terms) === 1));
    const lapses = reports.slice(-2).flatMap((report) => report.lapses);
    const items = [
      ...lapses.map((text) => ({ kind: "lapse", text })),
      ...reports.slice(-2).flatMap(({ notes }) => (notes?.prose ? { kind: "note", text: notes.prose } : [])),
      ...(reports.at(-1)?.tics ?? []).slice(0, MOST.tics),
      ...scenes.slice(0, MOST.scenePrompts).map(({ prompt }) => ({ kind: "scene", text: prompt })),
    ];
    return ranked(
      items,
      ({ text }) => text,
      (kept) => ({ items: kept }),
      lapses.length,
    );
  },
};

/** For the planner: the editor's last notes, a flat run, and a drought if the preset promises payoffs. */
export const pulse: Layer = {
  gather({ reports, craft: { payoffEvery } }) {
    const marks = reports.map((report) => report.marks);
    const isDry = payoffEvery !== null && isDrought(marks, Math.max(1, payoffEvery - 1));
    const noted = reports.slice(-2).filter(({ notes }) => notes?.plan);
    return whole((noted.length > 0 || isDry || isFlat(marks)) && { reports: noted, isFlat: isFlat(marks), isDry });
  },
};

export const cards: Layer = {
  share: 0.05,
  priority: 56,
  floor: 1,
  gather({ cards: stored, work, focus, text, take }) {
    const terms = new Set(termsOf(`${focus}\n${text}`));
    const all = [...stored, ...(work.research?.cards ?? [])].map((card) => ({
      ...card,
      fit: overlap(card.claim, terms),
    }));
    const best = all.sort((a, b) => b.fit - a.fit || Number(b.status === "sourced") - Number(a.status === "sourced"));
    const items =
      take.kind === "chapter"
        ? best.filter(({ fit }) => fit >= CONCERNS).slice(0, MOST.cards)
        : best.slice(0, MOST.cardsForPlanning);
    return ranked(
      items,
      ({ claim }) => claim,
      (kept) => ({ cards: kept }),
    );
  },
};

/** All that the editor needs beside the text. With the plan, it would mark what was meant and not what is there. */
export const aims: Layer = {
  gather: (story, { wholeFrom }) =>
    whole({
      theme: story.foundation.charter?.theme ?? null,
      protagonists: characters(story)
        .filter(({ card }) => card?.role === "protagonist")
        .map(({ name }) => name),
      before: (wholeFrom > story.bible.asOf && story.summaries.recent.at(-1)?.text) || null,
    }),
};

export const doubts: Layer = {
  isExtra: true,
  gather: ({ work }) =>
    ranked(
      doubtsOf(work.screening?.findings ?? []),
      ({ quote }) => quote,
      (kept) => ({ doubts: kept }),
      Infinity,
    ),
};
