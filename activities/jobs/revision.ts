import { listParts } from "../../db/runs/jobs.js";
import { Halted } from "../../domain/runs/interruptions.js";
import { countWords } from "../../domain/text/lengths.js";
import { lengthNamedIn } from "../../domain/text/named-length.js";
import { spliced } from "../../domain/text/quotes.js";
import { getChapterVersion } from "../../services/chapters/read-chapters.js";
import { WRITER } from "../../services/context/writer-context.js";
import { streamJobText } from "../../services/jobs/stream-job-text.js";
import { createProseWriter } from "../prose-writer.js";
import type { StepRunner } from "../run-job.js";

const TEMPERATURE = 0.7;

/** Rewrites one paragraph, seeing those that were rewritten before it. Nothing reaches the book until the author merges it. */
export const runRevision: StepRunner<"revision"> = async ({ deps: { gateway }, job, novel, step, briefingFor }) => {
  const { chapter, baseVersion, paragraphs, strengths } = job.input;
  const paragraph = paragraphs[step - 1];
  if (!paragraph) throw new Halted();
  const { start, end, findings } = paragraph;
  const [base, earlier] = await Promise.all([
    getChapterVersion(gateway.db, novel, chapter, baseVersion),
    listParts(gateway.db, job),
  ]);
  const before = base.text.slice(start, end);
  const text = spliced(
    base.text,
    earlier.map((one) => ({ ...one, text: one.after })),
  );

  const { promptBuilder, slot } = await briefingFor(WRITER, {
    chapter,
    focus: [before, ...findings.map(({ message }) => message)].join("\n"),
  });
  const { secretFilter } = promptBuilder.story;
  const notes = findings.map((one) => ({ ...one, ...secretFilter?.remove({ message: one.message, fix: one.fix }) }));
  const named = lengthNamedIn(findings.flatMap(({ by, message }) => (by === "author" ? message : [])).join("\n"));
  const words = Math.max(countWords(before, novel.brief.language), named ?? 0);
  const length = named ? "named" : findings.some(({ by }) => by === "author") ? "open" : "same";
  const variables = {
    text,
    paragraph: before,
    findings: notes,
    strengths,
    words,
    length,
    isEnding: !base.text.slice(end).trim(),
  };
  const replaces = { text: base.text, start, end, quotes: findings.map(({ quote }) => quote), isCut: named !== null };
  const write = createProseWriter(gateway, promptBuilder, slot, TEMPERATURE);
  const onText = streamJobText(gateway.db, job, step);
  const written = await write({ step: "revision", words, task: ["tasks/revise", variables], replaces, onText });
  await onText(written || before);

  const part = {
    number: step,
    start,
    end,
    before,
    after: written || before,
    findingIds: findings.map(({ id }) => id),
  };
  return step < paragraphs.length ? { part } : { result: { chapter, baseVersion, rewrites: [...earlier, part] } };
};
