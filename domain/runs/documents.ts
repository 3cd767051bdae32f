import type { Extraction } from "../bible/extraction.js";
import type { Form } from "../bible/renaming.js";
import type { WorkNote } from "../calls/handoff.js";
import type { Summaries, Summary, SummaryLevel } from "../chapters/summaries.js";
import type { Critique, Judgement, Reviews } from "../checks/judgement.js";
import type { Report } from "../checks/report.js";
import type { Finding } from "../checks/review.js";
import type { Brief, Material } from "../novels/brief.js";
import type { EarlierBooks } from "../novels/series.js";
import type { Arc, ArcReview, PlotNotes } from "../planning/arc.js";
import type { AuthorSecrets } from "../planning/author-secrets.js";
import type { CastSheet, SheetReading } from "../planning/cast-sheet.js";
import type { CharterEdits } from "../planning/charter-edits.js";
import type { Development, DevelopmentWork } from "../planning/development.js";
import type { Cast, Charter, Listing, Publication, Style, World } from "../planning/foundation.js";
import type { ChapterOutline, Outlines } from "../planning/outline.js";
import type { Plan } from "../planning/plan.js";
import type { Plot } from "../planning/plot.js";
import type { TreatmentWork } from "../planning/treatment.js";
import type { FactCard } from "../research/research.js";
import type { CitedStudy } from "../research/study.js";
import type { Understanding } from "./override-parts.js";

/** What agents make within a take. */
export interface Work extends DevelopmentWork, TreatmentWork {
  charter: Charter;
  research: { cards: FactCard[]; sourceIds: string[] };
  world: World;
  style: Style;
  cast: Cast;
  "sheet-reading": SheetReading;
  plot: Plot;
  "arc-review": ArcReview;
  arc: Outlines;
  "plot-notes": PlotNotes;
  plan: Plan;
  /** The memories closest in meaning to the plan, closest first. */
  nearest: { ids: number[] };
  draft: { text: string; note?: WorkNote };
  /** The guards' findings. It is final once the draft has gone on to the reviewers. */
  screening: {
    findings: Finding[];
    isFinal: boolean;
    reviewers: string[];
    /** Those of them whose review was carried over a mend. */
    carried?: string[];
    investigates: boolean;
  };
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
  understanding: Understanding;
  listing: Listing;
  publication: Publication;
}

/** What a novel keeps beside its chapters and its bible. */
export interface Documents
  extends
    Pick<Work, "treatment" | "charter" | "world" | "style" | "cast" | "plot" | "listing" | "plan">,
    Record<`${SummaryLevel}-summary`, Summary> {
  /** The conceptions that the book was chosen from. */
  development: Development;
  /** Each version is one edit of the premise or the charter by the author. */
  "charter-edits": CharterEdits;
  /** Each version is one arc, and the current one is in hand. */
  "current-arc": Arc;
  /** The passage that the author picked or wrote to set the voice. */
  anchor: { text: string };
  /** What stood before the first chapter of an imported file, and after its last. */
  matter: { front: string; back: string; printed?: { front: string; back: string } };
  /**
   * Each version is one edit of the author's material, which is itself in the brief. Secrets are not, since the brief
   * goes wherever the novel is shown. Plotting that began before `steeredAt` knew other secrets or another outline.
   */
  material: { secrets: AuthorSecrets; steeredAt: string | null; former: Material };
  /** How far the cast sheet has been read into the bible. One that came with the brief and was never edited has none. */
  "cast-sheet": CastSheet;
  "earlier-books": EarlierBooks;
  /** As it stood before a rename. */
  brief: Brief;
  /** Each version is one rename. */
  rename: { forms: Form[] };
  /** The study that the brief cites, as it was then. */
  study: CitedStudy;
  /** `followed` has the overrides that it was rewritten for, and what it was before any of them. */
  outline: ChapterOutline & {
    followed?: { overrideIds: string[]; was: string; payoffs: Pick<ChapterOutline, "payoff" | "resolve"> };
  };
  report: Report;
  /** To a serial's readers, beside a chapter. It is no part of the story, and no agent reads it. */
  "reader-note": { note: string };
  /** Marked for the author as they type. No agent reads them. */
  "sensitive-words": { words: string[] };
}

/** The documents of the whole book. Each is missing until the foundation has reached it. */
export type Foundation = Partial<
  Pick<Documents, "charter" | "world" | "style" | "cast" | "plot" | "listing" | "anchor" | "study">
> & { currentArc?: Arc; edits?: CharterEdits };
