import { sentencesOf } from "../domain/text/paragraphs.js";
import { type Asked, captured, fenced } from "./asked.js";
import type { Hints } from "./fill-schema.js";
import type { Filler } from "./filler.js";

// The rehearsal judges nothing. It finds no fault, clears every doubt, and gives the marks of a sound chapter.

export function checkerHints({ user }: Asked): Hints {
  return {
    findings: () => [],
    questions: () => [],
    doubts: () => captured(user, /^(\d+)\. <passage>/gm).map((number) => ({ number: Number(number), real: false })),
  };
}

export function editorHints({ user, chapter }: Asked, filler: Filler): Hints {
  const sentences = sentencesOf(fenced(user, "chapter").trim());
  return {
    findings: () => [],
    mend: () => 0,
    causality: () => filler.between(7, 8),
    agency: () => filler.between(7, 8),
    tension: () => filler.between(5, 8),
    senses: () => 3,
    "strengths[].quote": () => filler.pick(sentences).trim(),
    payoff: () => (chapter % 2 === 0 ? filler.pick(sentences).trim() : ""),
    changed: () => filler.phrases.people.filter((name) => /^(Protagonists: |主角：).*/m.exec(user)?.[0].includes(name)),
  };
}

/** Filler has nothing to polish, so each paragraph comes back as it was. */
export function polishHints({ user }: Asked): Hints {
  const asked = Array.from(user.matchAll(/(\d+)(?:段：|: )<passage>(.*)<\/passage>/g));
  return { paragraphs: () => asked.map(([, number, text]) => ({ number: Number(number), text })) };
}

export function researchHints({ user }: Asked, filler: Filler): Hints {
  const sentences = sentencesOf(fenced(user, "source").trim());
  return {
    "cards[].quote": () => filler.pick(sentences).trim(),
    "cards[].confidence": (index) => (index % 2 ? "medium" : "high"),
  };
}
