import * as bible from "./bible-layers.js";
import * as book from "./book-layers.js";
import * as chapter from "./chapter-layers.js";
import * as craft from "./craft-layers.js";
import { evidence } from "./evidence-layer.js";
import type { Layer } from "./layer.js";
import * as past from "./past-layers.js";
import * as plotting from "./plotting-layers.js";
import * as series from "./series-layers.js";

/** In the order of a prompt: from what never changes to what changes with each call, so that prefix caches hit. */
export const LAYERS = {
  guidance: craft.guidance,
  premise: book.premise,
  "author-outline": book.authorOutline,
  "author-sample": book.authorSample,
  continuing: book.continuing,
  "earlier-books": series.earlierBooks,
  sequel: series.sequel,
  study: book.study,
  charter: book.charter,
  style: book.style,
  manner: craft.manner,
  anchor: book.anchor,
  world: book.world,
  material: book.material,
  lore: book.lore,
  "main-cards": bible.mainCards,
  mains: bible.mains,
  treatment: plotting.treatment,
  conception: plotting.conception,
  plot: plotting.plot,
  "author-secrets": plotting.authorSecrets,
  history: past.history,
  roster: bible.roster,
  cast: bible.cast,
  known: bible.known,
  names: bible.names,
  aims: craft.aims,
  things: bible.things,
  cards: craft.cards,
  secrets: bible.secrets,
  verbatim: bible.verbatim,
  calendar: bible.calendar,
  summary: past.summary,
  closing: past.closing,
  returning: past.returning,
  recall: past.recall,
  evidence,
  timeline: past.timeline,
  threads: bible.threads,
  watch: bible.watch,
  due: bible.due,
  "arc-text": plotting.arcText,
  "editors-notes": plotting.editorsNotes,
  "arc-review": plotting.arcReview,
  offered: plotting.offered,
  conceptions: plotting.conceptions,
  treatments: plotting.treatments,
  "criticised-treatment": plotting.criticisedTreatment,
  "charter-edits": book.charterEdits,
  "draft-outlines": plotting.draftOutlines,
  "plot-notes": plotting.plotNotes,
  pulse: craft.pulse,
  outline: chapter.outline,
  "last-scene": past.lastScene,
  "next-opening": chapter.nextOpening,
  "earlier-text": chapter.earlierText,
  reminders: craft.reminders,
  plan: chapter.plan,
  findings: chapter.findings,
  chapter: chapter.chapter,
  doubts: craft.doubts,
} satisfies Record<string, Layer>;

export type LayerName = keyof typeof LAYERS;

/** What begins the prompts of all who read the window: the book's constants, and the story before the window. */
export const CONSTANTS: LayerName[] = [
  "earlier-books",
  "charter",
  "style",
  "manner",
  "anchor",
  "world",
  "material",
  "lore",
  "main-cards",
];
export const PAST: LayerName[] = ["history", "summary"];
