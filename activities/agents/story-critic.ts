import { PlotNotes } from "../../domain/planning/arc.js";
import { choiceAmong } from "../../domain/planning/conception.js";
import { notesOnTreatments } from "../../domain/planning/treatment.js";
import type { Story } from "../../services/context/story.js";
import { defineAgent } from "../agent.js";
import { BROUGHT } from "./coordinator.js";
import { PLOTTER } from "./plotter.js";

/** It wrote none of what it reads, and is not shown the notes of those who did. */
const CRITIC = { name: "story-critic", temperature: 0.4 };

export const conceptionCritic = defineAgent({
  ...CRITIC,
  makes: "choice",
  reads: [...BROUGHT, "conceptions"],
  room: 5000,
  task: { name: "choose", variables: () => ({}) },
  output: ({ work }) => choiceAmong(work.conceptions?.conceptions.length ?? 1),
});

const treatmentsIn = ({ work }: Story): number => work.treatments?.texts.length ?? 1;

export const treatmentCritic = defineAgent({
  ...CRITIC,
  makes: "treatment-notes",
  reads: [...BROUGHT, "treatments"],
  room: 8000,
  task: { name: "compare-treatments", variables: (story) => ({ count: treatmentsIn(story) }) },
  output: (story) => notesOnTreatments(treatmentsIn(story)),
});

export const plotCritic = defineAgent({
  ...CRITIC,
  makes: "plot-notes",
  reads: PLOTTER.reads,
  room: 4000,
  task: { name: "criticise", variables: ({ work }) => ({ isPlotOpen: work.plot !== undefined }) },
  output: () => PlotNotes,
  given: ({ work }) => (work.plot || work.arc?.chapters.length ? undefined : { keep: "", faults: [] }),
});
