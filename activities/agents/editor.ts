import { z } from "zod";
import { EditorReply, EditorsNotes, locateFindings } from "../../domain/checks/review.js";
import { findQuote } from "../../domain/text/quotes.js";
import { defineAgent } from "../agent.js";

const Reply = EditorReply.extend({ mend: z.int().default(0), next: EditorsNotes.prefault({}) });

/** Reads as the book's reader does. It may have one passage of a first draft mended, and its other notes go to the next chapter. */
export const editor = defineAgent({
  name: "editor",
  makes: "critique",
  holdsFor: "storyRevision",
  temperature: 0.2,
  reads: ["window", "aims", "chapter"],
  room: 2000,
  output: ({ text, round }) =>
    Reply.transform(({ findings, mend, next, ...marks }) => {
      const weighed = findings.map((finding, index) => ({
        ...finding,
        severity: round === 1 && index + 1 === mend ? ("blocker" as const) : ("warning" as const),
      }));
      return {
        // A finding without a true quote is simply dropped.
        findings: locateFindings("editor", weighed, text).filter(({ start }) => start !== null),
        marks: { ...marks, payoff: findQuote(text, marks.payoff) ? marks.payoff : "" },
        notes: next,
      };
    }),
});
