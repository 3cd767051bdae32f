import { valueOf } from "../../domain/bible/bible.js";
import type { WorkNote } from "../../domain/calls/handoff.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { isOnlyRemark } from "../../domain/checks/guards/litter.js";
import { blockersOf, faultyParagraphs } from "../../domain/checks/review.js";
import { endsASentence, LENGTH_TOLERANCE, resizings } from "../../domain/checks/rewriting.js";
import { detectLanguage } from "../../domain/text/language.js";
import { countWords, isDraftedByScene } from "../../domain/text/lengths.js";
import { withoutStrayBreaks } from "../../domain/text/paragraphs.js";
import { spliced } from "../../domain/text/quotes.js";
import type { PromptBuilder, Part } from "../../services/context/build-prompt.js";
import { onstage } from "../../services/context/layers/people.js";
import type { Story } from "../../services/context/story.js";
import { WRITER } from "../../services/context/writer-context.js";
import { requireWork } from "../../services/takes/take-work.js";
import type { AgentDeps, Role } from "../agent.js";
import { type ProseWriter, createProseWriter, streamPreview } from "../prose-writer.js";
import { doWork } from "../run-agent.js";

const writer: Role<"draft"> = { ...WRITER, makes: "draft" };
const TEMPERATURE = 0.8;

async function draft(story: Story, write: ProseWriter): Promise<string> {
  const { language } = story.brief;
  const length = Math.round(story.brief.wordsPerChapter * story.craft.draftFactor);
  const { scenes } = requireWork(story.work, "plan").plan;
  const sittings = isDraftedByScene(length, language) ? scenes : [null];
  const words = Math.round(length / sittings.length);
  let text = "";
  for (const [index, scene] of sittings.entries()) {
    const before = text;
    const preview = (passage: string): string => withoutStrayBreaks(`${before}\n\n${passage}`);
    const place = { number: index + 1, count: sittings.length, closes: index === sittings.length - 1 };
    const task: Part = ["tasks/draft", { ...place, scene, words, soFar: before || null }];
    text = preview(await write({ step: `draft:${place.number}`, words, task, preview, followsText: index > 0 }));
  }
  return text;
}

/** Rewrites only the paragraphs that were cited, each seeing the ones mended before it. An unusable reply leaves its paragraph. */
async function mend(story: Story, write: ProseWriter): Promise<string> {
  const { draft: flawed, judgement } = requireWork(story.work, "draft", "judgement");
  let { text } = flawed;
  for (const [index, fault] of faultyParagraphs(flawed.text, judgement.findings).entries()) {
    const words = countWords(fault.text, story.brief.language);
    const task: Part = ["tasks/mend", { text, paragraph: fault.text, findings: fault.findings, words }];
    const shift = text.length - flawed.text.length;
    const span = { start: fault.start + shift, end: fault.end + shift };
    if (isOnlyRemark(fault, story.brief.language) && text.trim() !== fault.text.trim()) {
      text = text.slice(0, span.start) + text.slice(span.end).trimStart();
      continue;
    }
    const replaces = { ...span, text, quotes: fault.findings.map(({ quote }) => quote) };
    const mended = await write({ step: `mend:${index + 1}`, words, task, replaces });
    if (mended) text = spliced(text, [{ ...span, text: mended }]);
  }
  return withoutStrayBreaks(text);
}

/** Deepens or tightens a draft section by section, keeping only rewrites that are whole and nearer their length. */
async function fitLength({ brief, craft }: Story, drafted: string, write: ProseWriter): Promise<string> {
  const { wordsPerChapter, language } = brief;
  const least = craft.draftFactor > 1 ? wordsPerChapter : wordsPerChapter * (1 - LENGTH_TOLERANCE);
  const most = wordsPerChapter * (1 + LENGTH_TOLERANCE);
  let text = drafted;
  for (let round = 1; round <= craft.lengthRounds; round++) {
    const length = countWords(text, language);
    if (length >= least && length <= most) break;
    const rewrites = [];
    for (const [index, section] of resizings(text, (least + most) / 2, language).entries()) {
      const { start, end, target } = section;
      const task: Part = ["tasks/resize", { text, passage: text.slice(start, end), now: section.words, words: target }];
      const rewrite = await write({
        step: `resize:${round}.${index + 1}`,
        words: target,
        task,
        replaces: { text, start, end },
      });
      const isNearer = Math.abs(countWords(rewrite, language) - target) < Math.abs(section.words - target);
      if (isNearer && endsASentence(rewrite)) rewrites.push({ start, end, text: rewrite });
    }
    if (rewrites.length === 0) break;
    text = spliced(text, rewrites);
  }
  return text;
}

/** The writer's reply is plain prose, so code makes its note from what it was given. */
function noteOf({ story, report }: PromptBuilder, drafted: string, text: string): WorkNote {
  const { work, take, brief } = story;
  const state = (person: ReturnType<typeof onstage>[number]): string =>
    [person.name, ...["status", "goal", "mood"].flatMap((attribute) => valueOf(person, attribute) ?? [])].join(" / ");
  const cut = report.layers.filter(({ dropped }) => dropped > 0).map(({ name, dropped }) => `${name} (${dropped})`);
  const faults = blockersOf(work.judgement?.findings ?? []).map(({ message }) => message);
  const [before, after] = [drafted, text].map((one) => countWords(one, brief.language));
  return {
    role: "writer",
    saw: `${report.tokens} tokens of context. Cast: ${onstage(story).map(state).join("; ")}.`,
    hard: [...faults, ...(cut.length > 0 ? [`Cut from the context: ${cut.join(", ")}.`] : [])].join(" "),
    decided:
      take.approach === "mend"
        ? "To mend the cited paragraphs, since the faults were local."
        : `To follow the plan: ${work.plan?.goal}`,
    did: `${take.approach === "mend" ? "Mended" : "Drafted"} ${before} words${before === after ? "" : `, and brought them to ${after}`}, for a target of ${brief.wordsPerChapter}.`,
  };
}

export function runWriter(deps: AgentDeps, takeRef: TakeRef): Promise<void> {
  return doWork(deps, writer, takeRef, async (promptBuilder, slot) => {
    const { story } = promptBuilder;
    const write = createProseWriter(deps.gateway, promptBuilder, slot, TEMPERATURE);
    const isMending = story.take.approach === "mend";
    const drafted = await (isMending ? mend : draft)(story, write);
    // A draft in the wrong language is about to be turned back, and is not worth fitting.
    const text =
      isMending || detectLanguage(drafted) !== story.brief.language ? drafted : await fitLength(story, drafted, write);
    await streamPreview(deps.gateway, slot, text);
    return { text, note: noteOf(promptBuilder, drafted, text) };
  });
}
