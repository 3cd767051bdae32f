import { readTexts } from "../../db/chapters/chapters.js";
import { listParts } from "../../db/runs/jobs.js";
import { measureTraits } from "../../domain/checks/traits.js";
import {
  type ChapterStudy,
  ChapterStudyReply,
  groundStudy,
  Lessons,
  namesIn,
  withoutNames,
} from "../../domain/research/study.js";
import type { JobStepContext, StepRunner } from "../run-job.js";

const analyst = { name: "analyst", temperature: 0.3 } as const;
/** The opening is what authors study, so those chapters are shown in full and the rest as a curve. */
const IN_DETAIL = 30;
const MEASURED = 30;

function readChapter({ ask, novel, step: chapter }: JobStepContext<"study">): Promise<ChapterStudy> {
  return ask(
    {
      ...analyst,
      reads: ["chapter"],
      room: 1500,
      task: { name: "study-chapter", variables: () => ({}) },
      output: ({ text }) =>
        ChapterStudyReply.transform((reply) => ({
          ...groundStudy(reply, text),
          chapter,
          traits: measureTraits(text, novel.brief.language),
        })),
    },
    { chapter },
  );
}

/** Takes a reference book apart chapter by chapter, and then says what another book could learn from it. */
export const runAnalyst: StepRunner<"study"> = async (context) => {
  const { deps, job, novel, step, ask } = context;
  if (step <= job.input.chapters) return { part: await readChapter(context) };

  const chapters = await listParts(deps.gateway.db, job);
  const texts = await readTexts(
    deps.gateway.db,
    novel.id,
    chapters.slice(0, MEASURED).map(({ chapter }) => chapter),
  );
  const traits = measureTraits([...texts.values()].join("\n\n"), novel.brief.language);
  const variables = { detailed: chapters.slice(0, IN_DETAIL), later: chapters.slice(IN_DETAIL), traits };
  const lessons = await ask({
    ...analyst,
    reads: ["anchor"],
    room: 2500,
    task: { name: "study-book", variables: () => variables },
    output: () => Lessons,
  });
  const names = namesIn(chapters);
  return { result: { title: novel.title, lessons: withoutNames(lessons, names), traits, names, chapters } };
};
