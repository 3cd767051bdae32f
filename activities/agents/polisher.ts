import { z } from "zod";
import type { Slot } from "../../db/calls/calls.js";
import { getNovel } from "../../db/novels/novels.js";
import { list } from "../../domain/calls/reply-fields.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { restorePunctuation } from "../../domain/checks/guards/restore-punctuation.js";
import type { Scanner } from "../../domain/checks/red-lines/scan.js";
import { cleanProse } from "../../domain/checks/replies/clean-prose.js";
import { rewriteFault } from "../../domain/checks/replies/rewrite-faults.js";
import { endsASentence, sectionsOf, whyDiscard } from "../../domain/checks/rewriting.js";
import { Obstacle } from "../../domain/runs/interruptions.js";
import { countWords } from "../../domain/text/lengths.js";
import { type Paragraph, paragraphsOf, withoutStrayBreaks } from "../../domain/text/paragraphs.js";
import { spliced, type TextSpan } from "../../domain/text/quotes.js";
import { checkText } from "../../services/checks/check-text.js";
import { POLISHED } from "../../services/checks/screen-draft.js";
import type { PromptBuilder, Part } from "../../services/context/build-prompt.js";
import { byScore } from "../../services/context/layers/people.js";
import { scannerFor } from "../../services/novels/craft.js";
import { requireWork } from "../../services/takes/take-work.js";
import type { AgentDeps, Role } from "../agent.js";
import { createProseWriter, streamPreview } from "../prose-writer.js";
import { askAgent, doWork } from "../run-agent.js";

const polisher: Role<"draft"> = {
  name: "polisher",
  makes: "draft",
  pass: POLISHED,
  reads: ["style", "manner", "anchor", "names"],
};
const TEMPERATURE = 0.6;
const MOST_PARAGRAPHS = 20;
/** How far a section that is gone through whole may move from its length, so that the chapter keeps its own. */
const STRAY = 0.06;

const Rewrites = z.object({
  paragraphs: list(z.object({ number: z.int(), text: z.string().trim() }), 0, MOST_PARAGRAPHS),
});

interface PolishContext {
  deps: AgentDeps;
  promptBuilder: PromptBuilder;
  slot: Slot;
  scan: Scanner;
  /** Why each rewrite that was thrown away was. */
  discarded: string[];
}

function keepSound(
  { promptBuilder: { story }, scan, discarded }: PolishContext,
  text: string,
  rewrites: (TextSpan & { text: string })[],
): string {
  const { language } = story.brief;
  const sound = rewrites.filter(({ start, end, text: after }) => {
    const hasEnding = text.slice(end).trim() === "";
    const why = whyDiscard(text.slice(start, end), after, { language, names: byScore(story), scan, hasEnding });
    if (why) discarded.push(why);
    return !why;
  });
  return spliced(text, sound);
}

async function polishThroughout(context: PolishContext, text: string): Promise<string> {
  const { brief, craft, foundation } = context.promptBuilder.story;
  const write = createProseWriter(context.deps.gateway, context.promptBuilder, context.slot, TEMPERATURE);
  const rewrites = [];
  for (const [index, { start, end, words }] of sectionsOf(text, brief.language).entries()) {
    const theme = craft.polish.theme ? (foundation.charter?.theme ?? null) : null;
    const task: Part = [
      "tasks/polish-whole",
      { text, passage: text.slice(start, end), words, rhythm: craft.polish.whole, theme },
    ];
    const rewrite = await write({ step: `whole:${index + 1}`, words, task, replaces: { text, start, end } });
    const strays =
      Math.abs(countWords(rewrite, brief.language) - words) > words * STRAY + 20 || !endsASentence(rewrite);
    if (rewrite && strays) context.discarded.push("it changes the chapter's length, or breaks off");
    else rewrites.push({ start, end, text: rewrite });
  }
  return keepSound(context, text, rewrites);
}

/** The model is shown only the hits in its own paragraphs, never the list of red lines. */
async function polishHits(context: PolishContext, text: string, round: number): Promise<string> {
  const { deps, promptBuilder, slot, scan } = context;
  const { brief, craft } = promptBuilder.story;
  const rules = [...craft.redLines.add, ...deps.prompts.redLines(brief.language).file.rules];
  const { hits } = scan(text);
  const hitsIn = ({ start, end }: Paragraph): { quote: string; advice: string }[] =>
    hits
      .filter((hit) => hit.start < end && hit.end > start)
      .map(({ quote, rule }) => ({ quote, advice: rules.find(({ name }) => name === rule)?.advice ?? "" }));
  const all = paragraphsOf(text).map((paragraph, index) => ({
    ...paragraph,
    number: index + 1,
    hits: hitsIn(paragraph),
  }));
  const worst = all
    .filter((one) => one.hits.length > 0)
    .sort((a, b) => b.hits.length - a.hits.length)
    .slice(0, MOST_PARAGRAPHS);
  const asked = all.filter((one) => worst.includes(one));

  const question = {
    name: polisher.name,
    temperature: TEMPERATURE,
    room: 600 + 2.5 * asked.reduce((sum, one) => sum + countWords(one.text, brief.language), 0),
    output: () => Rewrites,
    task: { name: "polish", variables: () => ({ text, paragraphs: asked }) },
  };
  const reply = await askAgent(deps, question, promptBuilder, { ...slot, step: `polish:${round}` }).catch(
    (error: unknown) => {
      // The draft is good without a polish. If the endpoint itself is at fault, the reviewers will say so.
      if (!(error instanceof Obstacle && error.kind === "provider")) throw error;
      context.discarded.push("no usable reply came");
      return { paragraphs: [] };
    },
  );
  const rewrites = asked.flatMap(({ number, start, end, text: original, hits: marked }) => {
    const given = reply.paragraphs.find((one) => one.number === number);
    if (!given) return [];
    const { story, refusal } = cleanProse(given.text, { titles: [], original });
    const replaced = { text, start, end, quotes: marked.map(({ quote }) => quote) };
    const words = countWords(original, brief.language);
    const fault = refusal ? "the model declined" : story && rewriteFault(story, replaced, words, brief.language);
    if (fault) context.discarded.push(fault);
    return fault ? [] : [{ start, end, text: restorePunctuation(withoutStrayBreaks(story), brief.language) }];
  });
  return keepSound(context, text, rewrites);
}

export async function tripsAGuard(
  { deps: { gateway }, promptBuilder: { story } }: Pick<PolishContext, "deps" | "promptBuilder">,
  before: string,
  after: string,
): Promise<boolean> {
  const novel = await getNovel(gateway.db, story.novelId);
  const declaring = { plan: story.work.plan, isAuthors: story.authorsPlan !== undefined };
  const blockers = async (text: string): Promise<number> =>
    (await checkText(gateway.db, novel, story.take.chapter, text, declaring)).filter(
      ({ severity }) => severity === "blocker",
    ).length;
  const now = await blockers(after);
  return now > 0 && now > (await blockers(before));
}

export function runPolisher(deps: AgentDeps, takeRef: TakeRef): Promise<void> {
  return doWork(deps, polisher, takeRef, async (promptBuilder, slot) => {
    const { brief, craft, work } = promptBuilder.story;
    const scan = scannerFor(deps.prompts, brief.language, craft);
    const context: PolishContext = { deps, promptBuilder, slot, scan, discarded: [] };
    const drafted = requireWork(work, "draft").draft.text;
    let text = craft.polish.whole || craft.polish.theme ? await polishThroughout(context, drafted) : drafted;
    for (let round = 1; round <= craft.polish.rounds && scan(text).perThousand > craft.polish.threshold; round++)
      text = await polishHits(context, text, round);
    if (text !== drafted && (await tripsAGuard(context, drafted, text))) {
      context.discarded.push("it trips a guard");
      text = drafted;
    }

    await streamPreview(deps.gateway, slot, text);
    const note = {
      role: "polisher",
      saw: `${scan(drafted).hits.length} red-line hits.`,
      hard: "",
      decided: context.discarded.map((why) => `To throw a rewrite away, since ${why}.`).join(" "),
      did: `${text === drafted ? "Changed nothing" : "Rewrote it"}, which leaves ${scan(text).hits.length} hits.`,
    };
    return { text, note };
  });
}
