import { findNamed } from "../../domain/bible/bible.js";
import { citedKey, unbracketed } from "../../domain/bible/extraction.js";
import { idOfNamed } from "../../domain/bible/ids.js";
import { fullName } from "../../domain/bible/mentions.js";
import { isOpen } from "../../domain/bible/threads.js";
import { list } from "../../domain/calls/reply-fields.js";
import { bareTitle } from "../../domain/chapters/titles.js";
import { objectionsToPlan, PLAN_CHECKS } from "../../domain/planning/plan-gate.js";
import { Plan, PlanReply, Scene } from "../../domain/planning/plan.js";
import type { Language } from "../../domain/text/language.js";
import { fewestScenes } from "../../domain/text/lengths.js";
import { readEntities, readThreads } from "../../services/bible/read-bible.js";
import { overridesFor } from "../../services/context/assemble.js";
import { dueThreads } from "../../services/context/layers/bible-layers.js";
import { characters } from "../../services/context/layers/people.js";
import { findEntityIds } from "../../services/context/slice.js";
import { stagesFor } from "../../services/context/stages.js";
import type { Story } from "../../services/context/story.js";
import type { Prompts } from "../../settings/prompts.js";
import { type Agent, defineAgent } from "../agent.js";

function sceneRange({ brief, craft, take }: Story): { fewest: number; most: number } {
  const fewest = fewestScenes(brief.wordsPerChapter * craft.draftFactor, brief.language);
  const { scenes } = craft.quotas;
  if (scenes && take.approach !== "narrow") return { fewest: Math.max(fewest, scenes), most: Math.max(fewest, scenes) };
  return { fewest, most: fewest + (brief.wordsPerChapter < 800 ? 1 : 2) };
}

/** A title that is only a number gives way to the outline's. Failing that it stays, since a plan must have one. */
function titleOf({ title }: PlanReply, { take, numbering, outlines }: Story): string {
  const bare = (one = ""): string => bareTitle(one, { kind: "chapter", number: numbering.printed(take.chapter) });
  return bare(title) || bare(outlines.find(({ chapter }) => chapter === take.chapter)?.title) || title;
}

/** Holds what a plan refers to against the story: its stage, its causes, its threads and its people. */
function ground(plan: PlanReply, story: Story, prompts: Prompts): Plan {
  const { open } = stagesFor(story, prompts);
  const { threads } = story.bible;
  const keys = story.events.map(({ key }) => key);
  const called = (name: string): string => fullName(name, characters(story));
  const meanings = plan.plant
    .map(({ name, means }) => ({ name: unbracketed(name), means }))
    .filter(({ name }) => (findNamed(threads, name)?.status ?? "planned") === "planned");
  const payable = [...threads.filter(isOpen), ...meanings];
  return Plan.parse({
    ...plan,
    title: titleOf(plan, story),
    stage: (findNamed(open, plan.stage) ?? open[0])?.name ?? "",
    causes: [...new Set(plan.causes.flatMap((cause) => citedKey(cause, keys) ?? []))],
    cast: plan.cast.map((member) => ({ ...member, name: called(member.name) })),
    scenes: plan.scenes.map((scene) => ({ ...scene, viewpoint: called(scene.viewpoint ?? "") })),
    plant: meanings.map(({ name }) => name),
    meanings,
    resolve: [...new Set(plan.resolve.flatMap((name) => findNamed(payable, unbracketed(name))?.name ?? []))],
  });
}

const TELLS_A_SECRET: Record<Language, string> = {
  zh: "细纲里写出了作者的底牌，写手会看到。请只写旁人看得见的事。",
  en: "The plan tells one of the author's secrets, which the writer would read. Say only what people are seen to do.",
};

/** Apart from the writer, because a model that plots while it writes quietly changes the plot. */
export const planner: Agent<"plan"> = defineAgent({
  name: "planner",
  makes: "plan",
  temperature: 0.7,
  reads: [
    "window",
    "earlier-books",
    "premise",
    "charter",
    "world",
    "material",
    "conception",
    "plot",
    "author-secrets",
    "arc-review",
    "history",
    "lore",
    "mains",
    "roster",
    "things",
    "secrets",
    "verbatim",
    "calendar",
    "summary",
    "recall",
    "timeline",
    "threads",
    "pulse",
    "outline",
    "last-scene",
    "next-opening",
    "earlier-text",
    "plan",
    "findings",
  ],
  budget: 1.1,
  room: 3500,
  given: (story) => story.authorsPlan,
  task: {
    name: "plan",
    variables(story, prompts) {
      const { previous = null, open } = stagesFor(story, prompts);
      return {
        ...sceneRange(story),
        previous,
        stages: open,
        planWords: Math.round(story.brief.wordsPerChapter / 50) * 10,
        // An author's own copy of the template may use these.
        before: story.plans,
        mayRest: true,
        needsHook: story.craft.hooks,
        round: story.round,
        narrow: story.take.approach === "narrow",
      };
    },
  },
  output(story, prompts) {
    const { fewest, most } = sceneRange(story);
    const reply = PlanReply.extend({ scenes: list(Scene, fewest, most) });
    return reply.transform((plan) => ground(plan, story, prompts));
  },
  checks: PLAN_CHECKS,
  async check(plan, story, { gateway: { db } }) {
    const moment = { novelId: story.novelId, asOf: story.bible.asOf };
    const ids = await findEntityIds(
      db,
      moment,
      "",
      plan.cast.map(({ name }) => name),
    );
    const planted = await readThreads(
      db,
      moment,
      plan.plant.map((name) => idOfNamed(story.novelId, "thread", name)),
    );
    const objections = objectionsToPlan(plan, {
      closed: planted.filter(({ status }) => status !== "planned").map(({ name }) => name),
      language: story.brief.language,
      isLast: story.take.chapter === story.end,
      needsHook: story.craft.hooks,
      hasPast: story.events.some(({ source }) => source !== "earlier-book"),
      people: (await readEntities(db, moment, ids)).entities,
      forbidden: overridesFor(planner, story).flatMap(({ forbid }) => forbid),
      due: dueThreads(story).map(({ name }) => name),
    });
    // The writer's copy loses such a sentence anyway, but a scene would be the worse for the hole.
    const tells = story.secretFilter?.tells([plan.goal, plan.scenes, plan.climax, plan.ending]);
    return tells ? [...objections, { message: TELLS_A_SECRET[story.brief.language] }] : objections;
  },
});
