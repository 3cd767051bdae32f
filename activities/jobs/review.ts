import { listParts } from "../../db/runs/jobs.js";
import { judge, settleDoubts } from "../../domain/checks/judgement.js";
import { type Finding, locateFindings, Marks, WHOLE_CHAPTER } from "../../domain/checks/review.js";
import { isDryRun } from "../../domain/jobs/jobs.js";
import { relocated, ReviewReply, verdictOn } from "../../domain/revising/revising.js";
import { findQuote } from "../../domain/text/quotes.js";
import { getChapterVersion } from "../../services/chapters/read-chapters.js";
import { checkText } from "../../services/checks/check-text.js";
import { awaitIndex } from "../../services/novels/indexing.js";
import { findPlan } from "../../services/planning/read-document.js";
import { addFindings, withoutDismissed } from "../../services/revising/findings.js";
import { checker } from "../agents/checker.js";
import { editor } from "../agents/editor.js";
import type { JobStepContext, StepRunner } from "../run-job.js";

/** The guards, and then the checker, as for a draft. An author's chapter is as long as they want it. */
async function check({ deps, job, novel, ask }: JobStepContext<"review">, text: string): Promise<Finding[]> {
  const { chapter } = job.input;
  const plan = await findPlan(deps.gateway.db, novel.id, chapter);
  const guarded = await checkText(deps.gateway.db, novel, chapter, text, {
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
  await awaitIndex(deps.gateway.db, novel.id, Infinity);
  const reply = await ask(checker, {
    chapter,
    focus: text.slice(0, 3000).toWellFormed(),
    work: { draft: { text }, screening: { findings: screening, isFinal: true, reviewers: [], investigates: false } },
  });
  return [...settleDoubts({ screening, checker: reply }), ...reply.findings];
}

export const runReview: StepRunner<"review"> = async (context) => {
  const { deps, job, novel, step, ask } = context;
  const { chapter } = job.input;
  const { text, version } = await getChapterVersion(deps.gateway.db, novel, chapter);
  if (step === 1) return { part: { version, findings: await check(context, text) } };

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
    withoutDismissed(deps.gateway.db, novel.id, chapter, findings);
  const checked = (await listParts(deps.gateway.db, job)).flatMap((part) =>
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
