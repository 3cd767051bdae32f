import type { Extraction, Summary } from "./extraction.js";
import type { Cast, Charter, Publication, Style, World } from "./foundation.js";
import type { Plan } from "./plan.js";
import type { Arc, ChapterOutline, Plot } from "./plot.js";
import type { Finding } from "./review.js";

/** What agents make within a take. */
export interface Work {
  charter: Charter;
  world: World;
  style: Style;
  cast: Cast;
  plot: Plot;
  arc: Arc;
  plan: Plan;
  draft: { text: string };
  review: { findings: Finding[] };
  extraction: Extraction;
  summary: Summary;
  publication: Publication;
}

/** What a novel keeps beside its chapters and its bible. */
export interface Documents extends Pick<Work, "charter" | "world" | "style" | "cast" | "plot" | "plan" | "summary"> {
  /** The sample opening that the author picked. */
  anchor: { text: string };
  outline: ChapterOutline;
}

/** The documents of the whole book. Each is missing until the foundation has reached it. */
export type Foundation = Partial<Pick<Documents, "charter" | "world" | "style" | "cast" | "plot" | "anchor">>;
