import { z } from "zod";
import { checkText } from "../../bible/check-text.js";
import { byScore } from "../../bible/context/people.js";
import { scannerFor } from "../../bible/craft.js";
import { required } from "../../bible/rounds.js";
import { POLISHED } from "../../bible/screen.js";
import type { Slot } from "../../db/calls.js";
import { getNovel } from "../../db/novels.js";
import { restorePunctuation } from "../../story/guards/restore-punctuation.js";
import { Obstacle } from "../../story/interruptions.js";
import { countWords } from "../../story/lengths.js";
import { type Paragraph, paragraphsOf, withoutStrayBreaks } from "../../story/paragraphs.js";
import type { TextSpan } from "../../story/quotes.js";
import type { Scanner } from "../../story/red-lines/scan.js";
import { cleanProse } from "../../story/replies/clean-prose.js";
import { rewriteFault } from "../../story/replies/rewrite-faults.js";
import { list } from "../../story/reply-fields.js";
import { endsASentence, sectionsOf, spliced, whyDiscard } from "../../story/rewriting.js";
import type { Job } from "../../story/steps.js";
import type { AgentDeps, Role } from "../agent.js";
import { penFor, show } from "../pen.js";
import type { Briefing, Part } from "../../bible/context/briefing.js";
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

interface Desk {
  deps: AgentDeps;
  briefing: Briefing;
  slot: Slot;
  scan: Scanner;
  /** Why each rewrite that was thrown away was. */
  discarded: string[];
}

function keepSound(
  { briefing: { story }, scan, discarded }: Desk,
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

async function polishThroughout(desk: Desk, text: string): Promise<string> {
  const { brief, craft, foundation } = desk.briefing.story;
  const write = penFor(desk.deps.door, desk.briefing, desk.slot, TEMPERATURE);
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
    if (rewrite && strays) desk.discarded.push("it changes the chapter's length, or breaks off");
    else rewrites.push({ start, end, text: rewrite });
  }
  return keepSound(desk, text, rewrites);
}

/** The model is shown only the hits in its own paragraphs, never the list of red lines. */
async function polishHits(desk: Desk, text: string, round: number): Promise<string> {
  const { deps, briefing, slot, scan } = desk;
  const { brief, craft } = briefing.story;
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
  const reply = await askAgent(deps, question, briefing, { ...slot, step: `polish:${round}` }).catch(
    (error: unknown) => {
      // The draft is good without a polish. If the endpoint itself is at fault, the reviewers will say so.
      if (!(error instanceof Obstacle && error.kind === "provider")) throw error;
      desk.discarded.push("no usable reply came");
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
    if (fault) desk.discarded.push(fault);
    return fault ? [] : [{ start, end, text: restorePunctuation(withoutStrayBreaks(story), brief.language) }];
  });
  return keepSound(desk, text, rewrites);
}

export async function tripsAGuard(
  { deps: { door }, briefing: { story } }: Pick<Desk, "deps" | "briefing">,
  before: string,
  after: string,
): Promise<boolean> {
  const novel = await getNovel(door.db, story.novelId);
  const declaring = { plan: story.work.plan, isAuthors: story.authorsPlan !== undefined };
  const blockers = async (text: string): Promise<number> =>
    (await checkText(door.db, novel, story.take.chapter, text, declaring)).filter(
      ({ severity }) => severity === "blocker",
    ).length;
  const now = await blockers(after);
  return now > 0 && now > (await blockers(before));
}

export function runPolisher(deps: AgentDeps, job: Job): Promise<void> {
  return doWork(deps, polisher, job, async (briefing, slot) => {
    const { brief, craft, work } = briefing.story;
    const scan = scannerFor(deps.prompts, brief.language, craft);
    const desk: Desk = { deps, briefing, slot, scan, discarded: [] };
    const drafted = required(work, "draft").draft.text;
    let text = craft.polish.whole || craft.polish.theme ? await polishThroughout(desk, drafted) : drafted;
    for (let round = 1; round <= craft.polish.rounds && scan(text).perThousand > craft.polish.threshold; round++)
      text = await polishHits(desk, text, round);
    if (text !== drafted && (await tripsAGuard(desk, drafted, text))) {
      desk.discarded.push("it trips a guard");
      text = drafted;
    }

    await show(deps.door, slot, text);
    const note = {
      role: "polisher",
      saw: `${scan(drafted).hits.length} red-line hits.`,
      hard: "",
      decided: desk.discarded.map((why) => `To throw a rewrite away, since ${why}.`).join(" "),
      did: `${text === drafted ? "Changed nothing" : "Rewrote it"}, which leaves ${scan(text).hits.length} hits.`,
    };
    return { text, note };
  });
}
