import { valueOf } from "../../domain/bible/bible.js";
import type { WorkNote } from "../../domain/calls/handoff.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { LENGTH_TOLERANCE } from "../../domain/checks/guards/length.js";
import { isOnlyRemark } from "../../domain/checks/guards/litter.js";
import { joinFaults, paragraphsAround } from "../../domain/checks/mending.js";
import { withNumbers } from "../../domain/checks/numbered-edits.js";
import { editsOf } from "../../domain/checks/replies/rewrite-faults.js";
import { blockersOf, type Fault, faultyParagraphs } from "../../domain/checks/review.js";
import { endsASentence, keepsTheRest, resizableParagraphs, tightenings } from "../../domain/checks/rewriting.js";
import { detectLanguage } from "../../domain/text/language.js";
import { countWords, isDraftedByScene } from "../../domain/text/lengths.js";
import { withoutStrayBreaks } from "../../domain/text/paragraphs.js";
import { spliced, type TextSpan } from "../../domain/text/quotes.js";
import type { Part, PromptBuilder } from "../../services/context/build-prompt.js";
import { onstage } from "../../services/context/layers/people.js";
import type { Story } from "../../services/context/story.js";
import { WRITER } from "../../services/context/writer-context.js";
import { requireWork } from "../../services/takes/take-work.js";
import type { AgentDeps, Role } from "../agent.js";
import { createProseWriter, type ProseWriter, streamPreview } from "../prose-writer.js";
import { doWork } from "../run-agent.js";

const writer: Role<"draft"> = { ...WRITER, makes: "draft" };
export const TEMPERATURE = 0.8;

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

/** Mends each cited passage, and the paragraphs around it if need be. An unusable reply leaves them as they were. */
async function mend(story: Story, write: ProseWriter): Promise<string> {
  const { language } = story.brief;
  const { draft: flawed, judgement } = requireWork(story.work, "draft", "judgement");
  const isCut = (fault: Fault): boolean => isOnlyRemark(fault, language);
  const faults = joinFaults(flawed.text, faultyParagraphs(flawed.text, judgement.findings), isCut);
  let { text } = flawed;
  for (const [index, fault] of faults.entries()) {
    // No mend reaches into a later fault, so all that has changed lies before these.
    const shift = text.length - flawed.text.length;
    const shifted = ({ start, end }: TextSpan): TextSpan => ({ start: start + shift, end: end + shift });
    const span = shifted(fault);
    if (isCut(fault) && text.trim() !== fault.text.trim()) {
      text = text.slice(0, span.start) + text.slice(span.end).trimStart();
      continue;
    }
    const open = paragraphsAround(text, span, language, faults.slice(index + 1).map(shifted));
    const { text: paragraph, findings } = fault;
    const variables = {
      text,
      numbered: withNumbers(text, open),
      paragraph,
      findings: findings.map((one) => ({ earlier: null, ...one })),
    };
    const task: Part = ["tasks/mend", { ...variables, words: countWords(paragraph, language) }];
    const words = countWords(open.map((one) => one.text).join("\n"), language);
    const replaces = { ...span, text, open, quotes: findings.map(({ quote }) => quote) };
    const reply = await write({ step: `mend:${index + 1}`, words, task, replaces });
    if (reply) text = spliced(text, editsOf(reply, replaces));
  }
  return withoutStrayBreaks(text);
}

type Resize = (story: Story, text: string, target: number, step: string, write: ProseWriter) => Promise<string>;

/** One call, in which the writer chooses the places to deepen or to cut. */
const adjust: Resize = async ({ brief: { language } }, text, target, step, write) => {
  const open = resizableParagraphs(text, language);
  if (open.length === 0) return text;
  const lacking = Math.round(target - countWords(text, language));
  const words = Math.abs(lacking);
  const task: Part = [lacking > 0 ? "tasks/deepen" : "tasks/trim", { numbered: withNumbers(text, open), words }];
  const replaces = { text, start: 0, end: text.length, open, isCut: lacking < 0 };
  const reply = await write({ step, words, task, replaces });
  const adjusted = reply ? spliced(text, editsOf(reply, replaces)) : text;
  const isNearer = Math.abs(target - countWords(adjusted, language)) < words;
  return isNearer && keepsTheRest(text, adjusted, open) ? adjusted : text;
};

/** A chapter that is drafted long on purpose is refined section by section, keeping only rewrites that are whole and nearer their length. */
const tighten: Resize = async ({ brief: { language } }, text, target, step, write) => {
  const rewrites = [];
  const sections = tightenings(text, target, language);
  for (const [index, { start, end, words: now, target: words }] of sections.entries()) {
    const task: Part = ["tasks/resize", { text, passage: text.slice(start, end), now, words }];
    const rewrite = await write({ step: `${step}.${index + 1}`, words, task, replaces: { text, start, end } });
    const isNearer = Math.abs(countWords(rewrite, language) - words) < now - words;
    if (isNearer && endsASentence(rewrite)) rewrites.push({ start, end, text: rewrite });
  }
  return spliced(text, rewrites);
};

async function fitLength(story: Story, drafted: string, write: ProseWriter): Promise<string> {
  const { wordsPerChapter, language } = story.brief;
  const least = story.craft.draftFactor > 1 ? wordsPerChapter : wordsPerChapter * (1 - LENGTH_TOLERANCE);
  const most = wordsPerChapter * (1 + LENGTH_TOLERANCE);
  const margin = (most - least) / 4;
  let text = drafted;
  for (let round = 1; round <= story.craft.lengthRounds; round++) {
    const length = countWords(text, language);
    if (length >= least && length <= most) break;
    const isRefined = length > most && story.craft.draftFactor > 1;
    // Each word that is cut or added costs the chapter something, so it is brought only well within its bounds.
    const target = isRefined ? (least + most) / 2 : length > most ? most - margin : least + margin;
    const step = `${length < least ? "deepen" : "resize"}:${round}`;
    const resized = await (isRefined ? tighten : adjust)(story, text, target, step, write);
    if (resized === text) break;
    text = resized;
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
        ? "To mend the cited passages, since the faults were local."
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
