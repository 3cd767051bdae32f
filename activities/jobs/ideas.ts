import { z } from "zod";
import { listAssists } from "../../db/runs/assists.js";
import { updateJob } from "../../db/runs/jobs.js";
import { ideaOf, ideasReply, openThreadsAmong, textOfIdea } from "../../domain/assists/ideas.js";
import { isOpen } from "../../domain/bible/threads.js";
import { LENGTHS } from "../../domain/text/lengths.js";
import { closeOf } from "../../domain/text/paragraphs.js";
import type { Reader } from "../../services/context/reader.js";
import { streamJobText } from "../../services/jobs/stream-job-text.js";
import { askAgent } from "../run-agent.js";
import type { StepRunner } from "../run-job.js";

const BRAINSTORMER: Reader = {
  name: "planner",
  instructions: "assists/ideas",
  budget: 1.2,
  reads: [
    "window",
    "premise",
    "charter",
    "world",
    "material",
    "mains",
    "plot",
    "author-secrets",
    "earlier-books",
    "history",
    "roster",
    "things",
    "secrets",
    "calendar",
    "summary",
    "threads",
    "outline",
    "last-scene",
    "next-opening",
  ],
};

/** How many of the ideas that the author has had for a chapter are named, so that asking again brings others. */
const MOST_EARLIER = 9;

const Arriving = z.object({
  ideas: z.array(z.object({ title: z.string(), happens: z.string(), leadsTo: z.string() }).partial()),
});

/** Several ways on from the cursor, in one call so that they differ. */
export const runIdeas: StepRunner<"assist"> = async ({ deps, job, novel, briefingFor }) => {
  const { db } = deps.gateway;
  const { chapter, text, end, instruction, count } = job.input;
  const { language } = novel.brief;
  const soFar = closeOf(text.slice(0, end), LENGTHS[language].chapter * 2, language);
  const [{ promptBuilder, slot }, asked] = await Promise.all([
    briefingFor(BRAINSTORMER, { chapter, text: soFar }),
    listAssists(db, novel.id, chapter, "ideas", MOST_EARLIER),
  ]);
  const earlier = asked
    .flatMap(({ result }) => result?.options.flatMap((one) => ("plan" in one ? one.plan : [])) ?? [])
    .slice(0, MOST_EARLIER);
  const { bible, secretFilter } = promptBuilder.story;
  const { threads } = bible;
  const shows = Array.from({ length: count }, (_, index) => streamJobText(db, job, index + 1));
  const { ideas } = await askAgent(
    deps,
    {
      name: "planner",
      temperature: 1,
      room: 800 * count,
      output: () => ideasReply(count),
      task: {
        name: "ideas",
        variables: () => ({ soFar: soFar || null, instruction: instruction || null, count, earlier }),
      },
      check: (reply) =>
        threads.some(isOpen) && reply.ideas.every((one) => openThreadsAmong(one.threads, threads).length === 0)
          ? [{ message: deps.prompts.template(language, "assists/ungrounded")({}) }]
          : [],
      async onArriving(reply) {
        for (const [index, idea] of (Arriving.safeParse(reply).data?.ideas ?? []).entries())
          await shows[index]?.(textOfIdea(idea));
      },
    },
    promptBuilder,
    slot,
  );
  const options = ideas.slice(0, count).map((reply, index) => ideaOf(reply, index, threads, secretFilter));
  for (const [index, option] of options.entries()) await shows[index]?.(option.text);
  return { result: { options }, save: (tx) => updateJob(tx, job.id, { input: { ...job.input, text: "" } }) };
};
