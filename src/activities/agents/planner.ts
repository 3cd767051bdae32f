import type { Story } from "../../bible/story.js";
import { fewestScenes } from "../../story/lengths.js";
import { Plan, Scene } from "../../story/plan.js";
import { list } from "../../story/reply-fields.js";
import { defineAgent } from "../agent.js";

function sceneRange({ brief }: Story): { fewest: number; most: number } {
  const fewest = fewestScenes(brief.wordsPerChapter, brief.language);
  return { fewest, most: fewest + (brief.wordsPerChapter < 800 ? 1 : 2) };
}

/** Apart from the writer, because a model that plots while it writes quietly changes the plot. */
export const planner = defineAgent({
  name: "planner",
  makes: "plan",
  temperature: 0.4,
  reads: [
    "premise",
    "material",
    "charter",
    "world",
    "plot",
    "summary",
    "roster",
    "things",
    "threads",
    "outline",
    "last-scene",
    "next-opening",
    "earlier-text",
    "plan",
    "findings",
  ],
  room: 3000,
  task: {
    name: "plan",
    variables: (story) => ({ ...sceneRange(story), round: story.round, narrow: story.take.approach === "narrow" }),
  },
  output(story) {
    const { fewest, most } = sceneRange(story);
    return Plan.extend({ scenes: list(Scene, fewest, most) });
  },
});
