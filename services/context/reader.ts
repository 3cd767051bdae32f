import { LENGTHS } from "../../domain/text/lengths.js";
import type { Prompts, Template } from "../../settings/prompts.js";
import type { LayerName } from "./layers/layers.js";
import type { Story } from "./story.js";

/** An agent, as far as its context goes. */
export interface Reader {
  name: string;
  /** In place of the template of its name, as for an agent of longhand.yaml. */
  instructions?: string | Template;
  /** `window` is the last chapters, whole. Where the endpoint caches, it brings the shared prefix with it. */
  reads: (LayerName | "window")[];
  /** Its context budget, as a share of the writer's. Without one, only the layers' ceilings bound it. */
  budget?: number;
}

/** A template that is given the variables that every template has. */
export function templateFor(
  prompts: Prompts,
  { take, brief, end, numbering }: Story,
  name: string | Template,
): (variables: object) => string {
  const shared = {
    numbering,
    chapter: take.chapter,
    through: take.through,
    total: take.total,
    isFirst: take.chapter === 1,
    isLast: take.through === end,
    isOpenEnded: end === null,
    wordsPerChapter: brief.wordsPerChapter,
    summaryWords: LENGTHS[brief.language].storySoFar,
  };
  const render = prompts.template(brief.language, name);
  return (variables) => render({ ...shared, ...variables });
}
