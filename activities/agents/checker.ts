import { type BookText, locateWithProofs } from "../../domain/checks/earlier-quotes.js";
import { CheckerReply, unquoted } from "../../domain/checks/review.js";
import { withoutSecretsTold } from "../../domain/checks/secret-findings.js";
import type { Story } from "../../services/context/story.js";
import { defineAgent } from "../agent.js";

/** The earlier prose that it may have been given, and so may quote. */
function proseShown({ evidence, window, chapters, take }: Story): BookText[] {
  const passages = [...new Set(evidence.map(({ source }) => source))].filter(({ kind }) => kind === "passage");
  return [
    ...passages.flatMap(({ chapter, text, before }) => [text, before].map((one) => ({ chapter, text: one }))),
    ...(window?.chapters ?? [{ chapter: take.chapter - 1, text: chapters.before ?? "" }]),
  ];
}

/** Finds contradictions with the book and the bible. Apart from the writer, because a model is kind to its own draft. */
export const checker = defineAgent({
  name: "checker",
  makes: "review",
  holdsFor: "revision",
  temperature: 0.1,
  reads: [
    "window",
    "earlier-books",
    "charter",
    "world",
    "material",
    "author-secrets",
    "cast",
    "things",
    "secrets",
    "verbatim",
    "calendar",
    "cards",
    "summary",
    "evidence",
    "due",
    "last-scene",
    "next-opening",
    "plan",
    "chapter",
    "doubts",
  ],
  budget: 0.6,
  room: 2200,
  output: (story) =>
    CheckerReply.transform(({ findings, questions, ...rest }) => ({
      ...rest,
      // An investigator's answer comes back as a finding.
      questions: questions.filter(({ question }) => !story.secretFilter?.tells({ hidden: question })),
      findings: locateWithProofs(findings, { chapter: story.take.chapter, text: story.text }, proseShown(story)),
    })),
  check: ({ findings }, { brief }) => unquoted(findings, brief.language),
  settle: (review, { secretFilter, brief }) => ({
    ...review,
    findings: withoutSecretsTold(review.findings, secretFilter, brief.language),
  }),
});
