import type { Brief } from "./brief.js";
import type { Extraction } from "./extraction.js";
import type { Cast, Charter, Listing, Publication, Style, World } from "./foundation.js";
import type { WorkNote } from "./handoff.js";
import type { Critique, Judgement, Reviews } from "./judgement.js";
import type { ChapterOutline, NumberedOutline } from "./outline.js";
import type { Plan } from "./plan.js";
import type { Plot } from "./plot.js";
import type { Form } from "./renaming.js";
import type { Report } from "./report.js";
import type { FactCard } from "./research.js";
import type { Finding } from "./review.js";
import type { CitedStudy } from "./study.js";
import type { Summaries, Summary, SummaryLevel } from "./summaries.js";

/** What agents make within a take. */
export interface Work {
  charter: Charter;
  research: { cards: FactCard[]; sourceIds: string[] };
  world: World;
  style: Style;
  cast: Cast;
  plot: Plot;
  arc: { chapters: NumberedOutline[] };
  plan: Plan;
  /** The memories closest in meaning to the plan, closest first. */
  nearest: { ids: number[] };
  draft: { text: string; note?: WorkNote };
  /** The guards' findings. It is final once the draft has gone on to the reviewers. */
  screening: { findings: Finding[]; isFinal: boolean; reviewers: string[]; investigates: boolean };
  review: Reviews["checker"];
  /** The checker's findings, once investigators have settled what they could. */
  inquiry: { findings: Finding[] };
  critique: Critique;
  /** Of a reviewer in longhand.yaml. */
  [own: `own:${string}`]: { findings: Finding[] };
  sensitivity: { findings: Finding[] };
  judgement: Judgement;
  extraction: Extraction;
  summary: Summaries;
  listing: Listing;
  publication: Publication;
}

/** What a novel keeps beside its chapters and its bible. */
export interface Documents
  extends
    Pick<Work, "charter" | "world" | "style" | "cast" | "plot" | "listing" | "plan">,
    Record<`${SummaryLevel}-summary`, Summary> {
  /** The passage that the author picked or wrote to set the voice. */
  anchor: { text: string };
  /** What stood before the first chapter of an imported file, and after its last. */
  matter: { front: string; back: string; printed?: { front: string; back: string } };
  /** As it stood before a rename. */
  brief: Brief;
  /** Each version is one rename. */
  rename: { forms: Form[] };
  /** The study that the brief cites, as it was then. */
  study: CitedStudy;
  outline: ChapterOutline;
  report: Report;
}

/** The documents of the whole book. Each is missing until the foundation has reached it. */
export type Foundation = Partial<
  Pick<Documents, "charter" | "world" | "style" | "cast" | "plot" | "listing" | "anchor" | "study">
>;
