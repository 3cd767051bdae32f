import { getNovel } from "../../db/novels/novels.js";
import type { Prompt } from "../../domain/calls/journal.js";
import {
  faultySplits,
  type Judgement,
  JudgeReply,
  meanScores,
  orderFor,
  unblind,
} from "../../domain/comparing/judging.js";
import { askForJson, type Correction } from "../../model/ask-json.js";
import { shortSchema, wireSchema } from "../../model/replies/parse-reply.js";
import { describeCommission } from "../../services/comparing/commission.js";
import { readSpending } from "../../services/comparing/judging.js";
import type { JobStepContext, StepRunner } from "../run-job.js";

const TEMPERATURE = 0.7;
const ROOM = 4000;

async function askJudge({ deps, job, novel, step }: JobStepContext<"comparison">, judge: number): Promise<Judgement> {
  const { texts, plans, chapters } = job.input;
  const { language } = novel.brief;
  const render = (name: string, variables: object): string => deps.prompts.template(language, name)(variables);
  const [a = "", b = ""] = orderFor(judge).map((side) => texts[side]);
  const craft = render("blind-judge", { plans, schema: shortSchema(wireSchema(JudgeReply)) });
  const isWhole = !novel.openEnded && chapters === novel.chaptersPlanned;
  // The judge's number makes each request its own, or a cache of replies would give them all one opinion.
  const reading = render("comparing/judge", { isWhole, plans, chapters, judge, a, b });
  const task = `${describeCommission(deps.prompts, novel)}\n\n${reading}`;
  const prompt = (correction: Correction | null): Prompt => ({
    messages: [
      { role: "system", content: craft },
      { role: "user", content: correction ? `${task}\n\n${render("tasks/again", correction)}` : task },
    ],
    wholeChapters: [a, b],
  });

  let model = "";
  const slot = {
    novelId: novel.id,
    takeId: job.id,
    round: step,
    step: `judge ${judge}`,
    agent: "blind-judge",
    chapter: null,
  };
  const reply = await askForJson(deps.gateway, slot, {
    prompt: (_size, correction) => prompt(correction),
    output: JudgeReply,
    check: async (value) => faultySplits(value, language).map((message) => ({ message, fails: "splits-100" })),
    onReply: async (one) => void (model = one.model),
    language,
    temperature: TEMPERATURE,
    room: ROOM,
  });
  return unblind(reply, judge, texts, model);
}

/** The judges read at the same time. All are waited for even if one halts, so that the others' replies are kept. */
export const runBlindJudges: StepRunner<"comparison"> = async (context) => {
  const { db } = context.deps.gateway;
  const { judges, earlier, chapters, plans, words, texts } = context.job.input;
  const asked = Array.from({ length: judges }, async (_, index) => earlier[index] ?? askJudge(context, index + 1));
  await Promise.allSettled(asked);
  const judgements = await Promise.all(asked);
  const usage = await readSpending(db, await getNovel(db, context.novel.id), { chapters, plans });
  return { result: { ...meanScores(judgements), judgements, usage, chapters, plans, words, texts } };
};
