import { PARTS } from "../domain/comparing/judging.js";
import { detectLanguage } from "../domain/text/language.js";
import { extractionHints } from "./archiving.js";
import { type Asked, captured, fenced } from "./asked.js";
import { fillSchema, type Hints, type Schema } from "./fill-schema.js";
import { Filler } from "./filler.js";
import { planHints, plotHints } from "./planning.js";
import { checkerHints, editorHints, polishHints, researchHints } from "./reviewing.js";
import { analystHints, investigatorHints, listenerHints, scoutHints } from "./studying.js";

const DEFAULT_WORDS = 300;

function schemaIn(prompt: string): Schema | undefined {
  try {
    return JSON.parse(/^\{"type":"object".*$/m.exec(prompt)?.[0] ?? "") as Schema;
  } catch {
    return undefined;
  }
}

const HINTS: Record<string, (asked: Asked, filler: Filler) => Hints> = {
  // Filler cannot understand an override, so it leaves each whole and changes no outline.
  coordinator: () => ({ overrides: () => [], outlines: () => [] }),
  "world-builder": (_, filler) => {
    const places = filler.some(filler.phrases.places, 6);
    return {
      "geography[].name": (index) => places[index],
      ladders: () => [{ name: filler.title(), steps: filler.phrases.ranks }],
    };
  },
  stylist: (_, filler) => ({ "openings[].text": () => filler.prose(filler.language === "zh" ? 250 : 150) }),
  "character-designer": ({ user }, filler) => {
    const [, mains = "2", others = "3"] = /(?:book with |这本书要)(\d+)\D+(\d+)/.exec(user) ?? [];
    const people = filler.some(filler.phrases.people, 8);
    const cast = (filler.cast = people.slice(0, Math.max(5, Number(mains) + Number(others))));
    return {
      "characters[].name": (index) => people[index],
      "characters[].aliases": () => [],
      "characters[].role": (index) =>
        index >= Number(mains) ? "supporting" : index === 1 ? "antagonist" : "protagonist",
      "characters[].rank": () => filler.pick(filler.phrases.ranks),
      relationships: () => cast.slice(1).map((to) => ({ from: cast[0], to, nature: filler.sentence() })),
    };
  },
  "story-critic": (_, filler) => ({
    shortlist: () => [1, 2, 3].map((number) => ({ number, advice: filler.sentence() })),
  }),
  plotter: plotHints,
  "arc-reviewer": () => ({ chapters: () => 10, threads: () => [] }),
  planner: planHints,
  researcher: researchHints,
  polisher: polishHints,
  checker: checkerHints,
  editor: editorHints,
  archivist: extractionHints,
  analyst: analystHints,
  scout: scoutHints,
  investigator: investigatorHints,
  listener: listenerHints,
  // Filler cannot judge, so it prefers neither text and finds nothing.
  "blind-judge": () => {
    const even = (): object => ({ A: 50, B: 50 });
    const parts = Object.fromEntries(PARTS.map((part) => [`parts.${part}`, even]));
    return { ...parts, overall: even, "A.contradictions": () => [], "B.contradictions": () => [] };
  },
  summarizer: ({ user }) => ({
    ...(!/`arc`|在 arc 里/.test(user) && { arc: () => "" }),
    ...(!/`volume`|在 volume 里/.test(user) && { volume: () => "" }),
  }),
};

/** Filler in the shape that the request asks for. */
export function rehearse(asked: Asked): string {
  const { system, user } = asked;
  const language = detectLanguage(system.split("\n", 1)[0] || user);
  const cast = captured(fenced(user, "cast"), /^### (.+)$/gm);
  const filler = new Filler(system + user, language, cast);

  const schema = schemaIn(system) ?? schemaIn(user.replace(/^[^]*<\/chapter>/, "")) ?? asked.schema;
  if (schema)
    return JSON.stringify(
      fillSchema(schema, filler, HINTS[asked.agent ?? ""]?.(asked, filler) ?? { findings: () => [] }),
    );
  const task = user.replace(/<overrides>[^]*/, "");
  const words = [...task.matchAll(filler.phrases.length)].at(-1)?.[1];
  const prose = filler.prose(Math.min(20_000, Number(words ?? DEFAULT_WORDS)));
  // Asked to deepen a draft, and given no passage of it, it goes on from one of the numbered paragraphs.
  const numbered = /<\/draft>[^]*<passage>/.test(task) ? [] : captured(fenced(task, "draft"), /^(\[\d+\] .*)$/gm);
  return numbered.length > 0 ? `${filler.pick(numbered)}\n\n${prose}` : prose;
}
