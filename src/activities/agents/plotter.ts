import type { Story } from "../../bible/story.js";
import { Arc, placePlot, PlotReply, type Span, volumeSpans } from "../../story/plot.js";
import { defineAgent, type Role } from "../agent.js";

const role: Omit<Role, "makes"> = {
  name: "plotter",
  temperature: 0.75,
  reads: [
    "premise",
    "material",
    "author-outline",
    "charter",
    "world",
    "plot",
    "summary",
    "roster",
    "threads",
    "last-scene",
  ],
};

function unwritten({ take }: Story): Span {
  return { from: take.chapter, to: take.total };
}

/** The ending, the volumes in skeleton and the threads, for all that is still to be written. */
export const bookPlotter = defineAgent({
  ...role,
  makes: "plot",
  room: 4500,
  task: {
    name: "plot",
    variables: (story) => ({
      volumes: volumeSpans(unwritten(story)),
      plottedFor: story.foundation.plot?.total ?? null,
    }),
  },
  output: (story) =>
    PlotReply.extend({ volumes: PlotReply.shape.volumes.length(volumeSpans(unwritten(story)).length) }).transform(
      (reply) => placePlot(reply, unwritten(story)),
    ),
});

/** Only the next arc in detail. The reply holds no chapter numbers: code counts the entries and numbers them. */
export const arcPlotter = defineAgent({
  ...role,
  makes: "arc",
  room: 3500,
  task: { name: "arc", variables: ({ take }) => ({ count: take.through - take.chapter + 1 }) },
  output: ({ take }) => Arc.extend({ chapters: Arc.shape.chapters.length(take.through - take.chapter + 1) }),
});
