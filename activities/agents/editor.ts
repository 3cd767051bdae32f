import { EditorReply, locateFindings } from "../../domain/checks/review.js";
import { findQuote } from "../../domain/text/quotes.js";
import { defineAgent } from "../agent.js";

/** Marks the story as a reader meets it. Its notes never block by themselves, so one without a true quote is simply dropped. */
export const editor = defineAgent({
  name: "editor",
  makes: "critique",
  holdsFor: "storyRevision",
  temperature: 0.2,
  reads: ["window", "aims", "chapter"],
  room: 1500,
  output: ({ text }) =>
    EditorReply.transform(({ findings, ...marks }) => ({
      findings: locateFindings("editor", findings, text).filter(({ start }) => start !== null),
      marks: { ...marks, payoff: findQuote(text, marks.payoff) ? marks.payoff : "" },
    })),
});
