import { findDocument } from "../../db/novels/documents.js";
import { updateJob } from "../../db/runs/jobs.js";
import type { ProseOption, ProseResult } from "../../domain/assists/assist.js";
import { fitReply } from "../../domain/assists/fit-reply.js";
import { faultsOfOption, partsWithout } from "../../domain/assists/new-faults.js";
import {
  addedBy,
  endsMidSentence,
  offerOf,
  partsOf,
  replacementFor,
  type Selection,
  selectionOf,
  unfinishedAt,
  wordsFor,
} from "../../domain/assists/selection.js";
import type { GuardFinding } from "../../domain/checks/guards/guard.js";
import { focusOfPlan } from "../../domain/planning/plan.js";
import { Obstacle } from "../../domain/runs/interruptions.js";
import { countWords, LENGTHS } from "../../domain/text/lengths.js";
import { lengthNamedIn } from "../../domain/text/named-length.js";
import { closeOf, openingOf } from "../../domain/text/paragraphs.js";
import { spliced } from "../../domain/text/quotes.js";
import { planToFollow } from "../../services/assists/assists.js";
import { checkAsChapter } from "../../services/checks/check-text.js";
import type { Reader } from "../../services/context/reader.js";
import { WRITER } from "../../services/context/writer-context.js";
import { streamJobText } from "../../services/jobs/stream-job-text.js";
import { createProseWriter, type ProseWriter } from "../prose-writer.js";
import type { JobStepContext, StepRunner } from "../run-job.js";
import { runIdeas } from "./ideas.js";

const TEMPERATURE = 0.9;
const TRIES = 2;
/** How much of the chapter is shown on either side of the selection, in chapters of the usual length. */
const SHOWN = { before: 2, after: 0.5 };

const REWRITER: Reader = {
  ...WRITER,
  instructions: "assists/co-writer",
  reads: WRITER.reads.filter((layer) => !["plan", "due", "next-opening"].includes(layer)),
};
const CONTINUER: Reader = { ...REWRITER, reads: WRITER.reads };

/** One try at one option. */
interface Try {
  context: JobStepContext<"assist">;
  write: ProseWriter;
  show: (text: string) => Promise<void>;
  option: number;
  attempt: number;
  /** What the guards had against the try before. */
  faults: GuardFinding[];
  /** The parts of a long selection that are rewritten soundly by now, by their index. A second try keeps them. */
  sound: string[];
}

function taskVariables({ context: { job, novel }, option, faults }: Try, { text, start, end }: Selection): object {
  const { language } = novel.brief;
  const { chapter: usual } = LENGTHS[language];
  const [before, after] = [text.slice(0, start), text.slice(end)];
  // The spaces next to the selection show whether it begins or ends a paragraph.
  return {
    before: closeOf(before, usual * SHOWN.before, language) + before.slice(before.trimEnd().length),
    after: after.slice(0, after.length - after.trimStart().length) + openingOf(after, usual * SHOWN.after, language),
    passage: text.slice(start, end),
    kind: job.input.kind,
    instruction: job.input.instruction || null,
    isLengthNamed: lengthNamedIn(job.input.instruction ?? "") !== null,
    option,
    faults,
  };
}

async function goOn(one: Try, selection: Selection): Promise<string> {
  const { job, novel } = one.context;
  const { language, wordsPerChapter } = novel.brief;
  const words = wordsFor(job.input, "", language, wordsPerChapter);
  const isAtEnd = !selection.text.slice(selection.end).trim();
  const variables = { ...taskVariables(one, selection), words, isAtEnd, unfinished: unfinishedAt(selection) || null };
  const reply = await one.write({
    step: `option:${one.option}.${one.attempt}`,
    words: Math.max(words, lengthNamedIn(job.input.instruction ?? "") ?? 0),
    task: ["assists/continue", variables],
    endsMidSentence: endsMidSentence(selection),
    fit: (text) => fitReply(text, selection, job.input.instruction),
    followsText: selection.text.slice(0, selection.start).trim() !== "",
    onText: (text) => one.show(addedBy(text, selection, language).trim()),
  });
  return addedBy(reply, selection, language);
}

/** Blank if the model gave no rewrite of some part. */
async function rewrite(one: Try, selection: Selection): Promise<string> {
  const { job, novel } = one.context;
  const { language, wordsPerChapter } = novel.brief;
  const { kind, instruction } = job.input;
  const parts = partsOf(selection, language);
  let [done, at] = ["", selection.start];
  for (const [index, part] of parts.entries()) {
    const kept = done + selection.text.slice(at, part.start);
    const head = selection.text.slice(0, selection.start) + kept;
    const passage = selection.text.slice(part.start, part.end);
    const here = {
      text: head + selection.text.slice(part.start),
      start: head.length,
      end: head.length + passage.length,
    };
    const words = wordsFor(job.input, passage, language, wordsPerChapter);
    const now = countWords(passage, language);
    one.sound[index] ||= await one.write({
      step: `option:${one.option}.${one.attempt}:${index + 1}`,
      // An instruction may ask for much more in words of its own.
      words: instruction ? Math.max(words, wordsPerChapter / 4, lengthNamedIn(instruction) ?? 0) : words,
      task: ["assists/rewrite", { ...taskVariables(one, here), words, now, part: index + 1, parts: parts.length }],
      endsMidSentence: endsMidSentence(here),
      replaces: { ...here, isCut: kind === "shorten" || Boolean(instruction) },
      fit: (text) => fitReply(text, here, instruction),
      onText: (text) => one.show(kept + text),
    });
    const reply = one.sound[index];
    if (!reply) return "";
    [done, at] = [kept + reply, part.end];
  }
  return done + selection.text.slice(at, selection.end);
}

type Outcome = ProseOption | ProseResult["dropped"][number];

/** An option that the guards block is asked for once more, with their reasons, and then dropped. */
async function writeOption(context: JobStepContext<"assist">, write: ProseWriter, number: number): Promise<Outcome> {
  const { deps, job, novel } = context;
  const { db } = deps.gateway;
  const { kind, chapter, text, instruction = "" } = job.input;
  const selection = selectionOf(job.input);
  const { start, end } = selection;
  const show = streamJobText(db, job, number);
  let faults: GuardFinding[] = [];
  let sound: string[] = [];
  for (let attempt = 1; attempt <= TRIES; attempt++) {
    const one = { context, write, show, option: number, attempt, faults, sound };
    const prose = await (kind === "continue" ? goOn : rewrite)(one, selection);
    if (!prose.trim()) continue;
    if (prose === text.slice(start, end)) {
      sound = [];
      continue;
    }
    await show(prose.trim());
    const replacement = replacementFor(prose, selection, novel.brief.language);
    const found = await checkAsChapter(db, novel.id, chapter, spliced(text, [{ start, end, text: replacement }]));
    const span = { start, end: start + replacement.length };
    const doubted = faultsOfOption(found, span, []);
    // Beats in the other language are no reason for prose in it.
    const isForeign = doubted.some(({ rule, severity }) => rule === "language" && severity === "blocker");
    const meant = isForeign ? text : `${text}\n\n${instruction}`;
    const authors = doubted.length > 0 ? await checkAsChapter(db, novel.id, chapter, meant) : [];
    const own = faultsOfOption(found, span, authors);
    faults = own.filter(({ severity }) => severity === "blocker");
    if (faults.length === 0)
      return { number, text: prose.trim(), replacement, doubts: own.map(({ message }) => message) };
    sound = partsWithout(faults, sound);
  }
  await show("");
  const reason = deps.prompts.template(novel.brief.language, "assists/dropped")({ faults });
  return { number, reason };
}

/** Writes the options side by side. The novel is left as it is. */
const runProse: StepRunner<"assist"> = async (context) => {
  const { deps, job, novel, briefingFor } = context;
  const { kind, chapter, text, instruction, count } = job.input;
  const { language } = novel.brief;
  const selection = selectionOf(job.input);
  const [plan, charter] = await Promise.all([
    kind === "continue" ? planToFollow(deps.gateway.db, novel, chapter) : undefined,
    findDocument(deps.gateway.db, novel.id, { kind: "charter", chapter: 0 }),
  ]);
  const usual = kind === "continue" ? CONTINUER : REWRITER;
  // A book that was begun by hand has only its premise to say what it is.
  const reader: Reader = charter ? usual : { ...usual, reads: [...usual.reads, "premise"] };
  const near = closeOf(text.slice(0, selection.end), LENGTHS[language].passage * 2, language);
  const focus = [instruction, near || (plan && focusOfPlan(plan))].filter(Boolean).join("\n");
  const { promptBuilder, slot } = await briefingFor(reader, {
    chapter,
    text,
    focus: focus || undefined,
    work: { plan },
  });
  const write = createProseWriter(deps.gateway, promptBuilder, slot, TEMPERATURE);

  const settled = await Promise.allSettled(
    Array.from({ length: count }, (_, index) => writeOption(context, write, index + 1)),
  );
  const isAnyWritten = settled.some(({ status }) => status === "fulfilled");
  const outcomes = settled.map((one, index): Outcome => {
    if (one.status === "fulfilled") return one.value;
    // What was paid for is shown, though the budget or the model gave out on another option.
    if (isAnyWritten && one.reason instanceof Obstacle)
      return { number: index + 1, reason: one.reason.message, cause: one.reason.cause };
    throw one.reason;
  });
  const options = outcomes.filter((one) => "text" in one);
  const offers = options.map(({ replacement }) => offerOf(replacement, selection));
  return {
    result: { start: selection.start, end: selection.end, options, dropped: outcomes.filter((one) => "reason" in one) },
    save: (tx) => updateJob(tx, job.id, { input: { ...job.input, text: "", offers } }),
  };
};

export const runAssist: StepRunner<"assist"> = (context) =>
  context.job.input.kind === "ideas" ? runIdeas(context) : runProse(context);
