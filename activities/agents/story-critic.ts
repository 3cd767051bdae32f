import { z } from "zod";
import { PlotNotes } from "../../domain/planning/arc.js";
import { Choice } from "../../domain/planning/conception.js";
import { defineAgent } from "../agent.js";
import { coordinator } from "./coordinator.js";
import { PLOTTER } from "./plotter.js";

// It wrote none of what it reads, and is not shown the notes of those who did.

export const conceptionCritic = defineAgent({
  name: "story-critic",
  makes: "choice",
  temperature: 0.4,
  reads: coordinator.reads,
  room: 4000,
  task: { name: "choose", variables: () => ({}) },
  output: ({ work }) =>
    Choice.extend({
      chosen: z
        .int()
        .min(1)
        .max(work.conceptions?.conceptions.length ?? 1),
    }),
});

export const plotCritic = defineAgent({
  name: "story-critic",
  makes: "plot-notes",
  temperature: 0.4,
  reads: PLOTTER.reads,
  room: 4000,
  task: { name: "criticise", variables: ({ work }) => ({ isPlotOpen: work.plot !== undefined }) },
  output: () => PlotNotes,
  given: ({ work }) => (work.plot || work.arc?.chapters.length ? undefined : { keep: "", faults: [] }),
});
