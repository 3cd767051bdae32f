import { dialogueSpans } from "../../text/dialogue.js";
import { FUNCTION_WORDS } from "../../text/function-words.js";
import type { Language } from "../../text/language.js";
import { withoutMarks } from "../../text/marks.js";
import { paragraphsOf, sentencesOf } from "../../text/paragraphs.js";
import { straighten } from "./patterns.js";

export interface Tic {
  kind: "phrase" | "opening" | "ending";
  text: string;
  /** How many of the chapters have it. */
  chapters: number;
}

interface Wording {
  /** What no phrase runs across. */
  breaks: RegExp;
  /** Between units, which are words or characters. */
  joint: string;
  /** The fewest units in a phrase, and how many of them must not be function words. */
  phrase: Size;
  /** Less is needed at a chapter's edge, where there is less room for chance. */
  edge: Size;
  longest: number;
  /** A name, and the parts of it that a person is called by. */
  formsOf: (name: string) => string[];
}

interface Size {
  units: number;
  telling: number;
}

const WORDINGS: Record<Language, Wording> = {
  zh: {
    breaks: /\P{sc=Han}+/u,
    joint: "",
    phrase: { units: 4, telling: 3 },
    edge: { units: 2, telling: 2 },
    longest: 14,
    formsOf: (name) => [name, ...name.split(/[·・]/u), ...(/^\p{sc=Han}{3,4}$/u.test(name) ? [name.slice(-2)] : [])],
  },
  en: {
    // A capital in the middle of a sentence marks a name, listed or not.
    breaks: /[^\p{L}' ]+|(?<!\p{L})'|'(?!\p{L})|(?<=[\p{L},] )(?!I\b)\p{Lu}[\p{L}']*/u,
    joint: " ",
    phrase: { units: 3, telling: 2 },
    edge: { units: 2, telling: 1 },
    longest: 9,
    formsOf: (name) => [name, ...name.split(" ").filter((word) => /^(?!The$)\p{Lu}/u.test(word))],
  },
};

/** Twice is chance. */
const FEWEST_CHAPTERS = 3;
const MOST_TICS = 20;
const MOST_AT_AN_EDGE = 3;

/** Each clause is a list of units. */
type Clauses = string[][];

interface Place {
  chapter: number;
  clause: string[];
  at: number;
}

interface Repeat {
  units: string[];
  places: Place[];
  chapters: number;
}

function nameFinder(names: string[], { formsOf }: Wording): RegExp {
  const forms = [...new Set(names.flatMap((name) => formsOf(straighten(name.trim()))))]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .map((form) => `${/^\w/.test(form) ? "\\b" : ""}${form}${/\w$/.test(form) ? "\\b" : ""}`);
  return new RegExp(forms.length > 0 ? `(?:${forms.join("|")})(?:'s)?` : "$^", "g");
}

function clausesOf(text: string, names: RegExp, { breaks, joint }: Wording): Clauses {
  return straighten(text)
    .replace(names, "\n")
    .split(breaks)
    .map((clause) => (joint ? clause.toLowerCase().split(joint).filter(Boolean) : Array.from(clause)));
}

function placesIn(chapters: Clauses[], { units }: Size): Place[] {
  const places: Place[] = [];
  for (const [chapter, clauses] of chapters.entries())
    for (const clause of clauses)
      for (let at = 0; at + units <= clause.length; at++) places.push({ chapter, clause, at });
  return places;
}

/** Grows each run of units for as long as enough chapters share it, so that little is counted that does not recur. */
function repeatsIn(places: Place[], units: string[], longest: number): Repeat[] {
  const byNext = new Map<string, Place[]>();
  for (const place of places) {
    const next = place.clause[place.at + units.length];
    if (next !== undefined && !byNext.get(next)?.push(place)) byNext.set(next, [place]);
  }
  const repeats: Repeat[] = [];
  for (const [next, own] of byNext) {
    const chapters = own.length < FEWEST_CHAPTERS ? 0 : new Set(own.map(({ chapter }) => chapter)).size;
    if (chapters < FEWEST_CHAPTERS) continue;
    const grown = [...units, next];
    repeats.push({ units: grown, places: own, chapters });
    if (grown.length < longest) for (const repeat of repeatsIn(own, grown, longest)) repeats.push(repeat);
  }
  return repeats;
}

type PlotTest = (units: string[]) => boolean;

/** Tells whether a phrase, less the function words at its ends, stands in any of these texts. */
function plotTest(texts: string[], language: Language): PlotTest {
  const { joint } = WORDINGS[language];
  const plot = `${joint}${straighten(texts.join("\n"))
    .toLowerCase()
    .replace(/[^\p{L}']+/gu, " ")} `;
  const isTelling = (unit: string): boolean => !FUNCTION_WORDS[language].has(unit);
  return (units) => {
    const core = units.slice(units.findIndex(isTelling), units.findLastIndex(isTelling) + 1);
    // A single word stands in any long text, and shows nothing.
    return core.length > 1 && plot.includes(joint + core.join(joint) + joint);
  };
}

/** Most telling first. Of repeats that are mostly the same words on the page, only the best is kept. */
function tellingRepeats(chapters: Clauses[], size: Size, language: Language, most: number, isPlot: PlotTest): Repeat[] {
  const ranked = repeatsIn(placesIn(chapters, size), [], WORDINGS[language].longest)
    .filter(({ units }) => units.length >= size.units)
    .map((repeat) => ({
      ...repeat,
      telling: repeat.units.filter((unit) => !FUNCTION_WORDS[language].has(unit)).length,
    }))
    .filter(({ telling }) => telling >= size.telling)
    .sort((a, b) => b.chapters * b.telling - a.chapters * a.telling || b.units.length - a.units.length);

  const taken = new Map<string[], boolean[]>();
  const kept: Repeat[] = [];
  for (const repeat of ranked) {
    const { length } = repeat.units;
    const isTaken = ({ clause, at }: Place): boolean =>
      taken
        .get(clause)
        ?.slice(at, at + length)
        .includes(true) ?? false;
    if (repeat.places.filter(isTaken).length * 2 >= repeat.places.length) continue;
    for (const { clause, at } of repeat.places)
      taken.set(clause, (taken.get(clause) ?? clause.map(() => false)).fill(true, at, at + length));
    if (!isPlot(repeat.units) && kept.push(repeat) === most) break;
  }
  return kept;
}

const EDGES = {
  opening: (text: string): string => sentencesOf(paragraphsOf(text)[0]?.text ?? "")[0] ?? "",
  ending: (text: string): string =>
    sentencesOf(paragraphsOf(text).at(-1)?.text ?? "")
      .slice(-2)
      .join(""),
};

/**
 * What the narrator of the given chapters keeps saying. Openings and endings come first, since a reader notices those
 * soonest. What people talk about, or `plot` tells of, is the matter of the book and no habit of its prose.
 */
export function mineTics(stored: string[], language: Language, names: string[], plot: string[] = []): Tic[] {
  const chapters = stored.map(withoutMarks);
  const wording = WORDINGS[language];
  const finder = nameFinder(names, wording);
  const speeches = chapters.flatMap((text) => dialogueSpans(text).map(({ start, end }) => text.slice(start, end)));
  const isPlot = plotTest([...names, ...plot, ...speeches], language);
  const mine = (kind: Tic["kind"], texts: string[], size: Size, most: number): Tic[] => {
    const clauses = texts.map((text) => clausesOf(text, finder, wording));
    return tellingRepeats(clauses, size, language, most, isPlot).map((repeat) => ({
      kind,
      text: repeat.units.join(wording.joint).replace(/\bi\b/g, "I"),
      chapters: repeat.chapters,
    }));
  };

  const edges = (["opening", "ending"] as const)
    .flatMap((kind) => mine(kind, chapters.map(EDGES[kind]), wording.edge, MOST_AT_AN_EDGE))
    .sort((a, b) => b.chapters - a.chapters);
  const phrases = mine("phrase", chapters, wording.phrase, MOST_TICS).filter(
    ({ text }) => !edges.some((edge) => edge.text.includes(text)),
  );
  return [...edges, ...phrases].slice(0, MOST_TICS);
}
