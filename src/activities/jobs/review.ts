import { checkText } from "../../bible/check-text.js";
import { getChapterVersion } from "../../bible/edits/chapters.js";
import { findPlan } from "../../bible/edits/documents.js";
import { addFindings, withoutDismissed } from "../../bible/findings.js";
import { listParts } from "../../db/jobs.js";
import { isDryRun } from "../../story/jobs.js";
import { judge, settleDoubts } from "../../story/judgement.js";
import { findQuote } from "../../story/quotes.js";
import { type Finding, locateFindings, Marks, WHOLE_CHAPTER } from "../../story/review.js";
import { relocated, ReviewReply, verdictOn } from "../../story/revising.js";
import { checker } from "../agents/checker.js";
import { editor } from "../agents/editor.js";
import type { StepDesk, StepRunner } from "../run-job.js";

/** The guards, and then the checker, as for a draft. An author's chapter is as long as they want it. */
async function check({ deps, job, novel, ask }: StepDesk<"review">, text: string): Promise<Finding[]> {
  const { chapter } = job.input;
  const plan = await findPlan(deps.door.db, novel.id, chapter);
  const guarded = await checkText(deps.door.db, novel, chapter, text, {
    plan: plan?.body,
    isAuthors: plan?.maker === "author",
  });
  const screening = guarded
    .filter(({ rule }) => rule !== "length")
    .map((found): Finding => ({
      ...WHOLE_CHAPTER,
      by: "guard",
      ...found,
      ...(found.start === found.end && { start: null, end: null }),
    }));
  const reply = await ask(checker, {
    chapter,
    focus: text.slice(0, 3000).toWellFormed(),
    work: { draft: { text }, screening: { findings: screening, isFinal: true, reviewers: [], investigates: false } },
  });
  return [...settleDoubts({ screening, checker: reply }), ...reply.findings];
}

export const runReview: StepRunner<"review"> = async (desk) => {
  const { deps, job, novel, step, ask } = desk;
  const { chapter } = job.input;
  const { text, version } = await getChapterVersion(deps.door.db, novel, chapter);
  if (step === 1) return { part: { version, findings: await check(desk, text) } };

  const reply = await ask(
    {
      name: editor.name,
      reads: editor.reads,
      temperature: editor.temperature,
      room: 2200,
      task: { name: "review", variables: () => ({}) },
      output: () => ReviewReply,
    },
    { chapter, work: { draft: { text } } },
  );
  const standing = (findings: Finding[]): Promise<Finding[]> =>
    withoutDismissed(deps.door.db, novel.id, chapter, findings);
  const checked = (await listParts(deps.door.db, job)).flatMap((part) =>
    part.findings.flatMap((one) => relocated(one, text) ?? []),
  );
  const judged = judge(
    {
      screening: [],
      checker: { findings: await standing(checked), doubts: [] },
      editor: { findings: locateFindings("editor", reply.findings, text), marks: Marks.parse(reply) },
      others: [],
    },
    {
      language: novel.brief.language,
      text,
      craft: novel.craft,
      isLast: !novel.openEnded && chapter === novel.chaptersPlanned,
      isBreather: false,
      before: [],
    },
  );
  const findings = await standing(judged.findings);
  const strengths = reply.strengths.flatMap(({ quote, why }) => {
    const span = findQuote(text, quote);
    return span ? { quote: text.slice(span.start, span.end), why } : [];
  });
  return {
    result: {
      chapter,
      version,
      verdict: verdictOn(findings),
      score: judged.score,
      assessment: reply.assessment,
      strengths,
      findings,
    },
    async save(tx, locked) {
      // A dry run's findings are filler, which has no place on a real book.
      if (!isDryRun(job, locked)) await addFindings(tx, locked, chapter, job.id, findings);
    },
  };
};
