import type { Slot } from "../../db/calls/calls.js";
import type { Novel } from "../../db/novels/novels.js";
import { listParts } from "../../db/runs/jobs.js";
import type { Message, Prompt } from "../../domain/calls/journal.js";
import { LENGTH_TOLERANCE } from "../../domain/checks/guards/length.js";
import { restorePunctuation } from "../../domain/checks/guards/restore-punctuation.js";
import { chaptersToOutline, PLANNING_TURNS, titleIn, type Turn, turnsFor } from "../../domain/comparing/chat.js";
import { chapterLabel } from "../../domain/text/language.js";
import { countWords } from "../../domain/text/lengths.js";
import { inScript } from "../../domain/text/script.js";
import { askForProse } from "../../model/ask-prose.js";
import { askForText } from "../../model/ask-text.js";
import { describeCommission } from "../../services/comparing/commission.js";
import type { AgentDeps } from "../agent.js";
import type { StepRunner } from "../run-job.js";
import { TEMPERATURE } from "../agents/writer.js";

/** Tokens for a reply while it plans. */
const PLANNING_ROOM = 8000;

interface Chat {
  deps: AgentDeps;
  novel: Novel;
  slot: Slot;
  turns: Turn[];
}

function render({ deps, novel }: Chat, name: string, variables: object = {}): string {
  return deps.prompts.template(novel.brief.language, name)(variables);
}

/** The whole conversation, whatever the model's window: a chat that has lost its plan is no fair baseline. */
function promptFor(chat: Chat, turns: Turn[], asked: string): Prompt {
  // The provider's cache ends where the last prompt did, and is to end next where this one does.
  const marked = (content: string): Message => ({ role: "user", content, prefix: [content] });
  const messages: Message[] = [
    { role: "system", content: render(chat, "plain-chat") },
    ...turns.flatMap((turn, index): Message[] => [
      index === turns.length - 1 ? marked(turn.asked) : { role: "user", content: turn.asked },
      { role: "assistant", content: turn.reply },
    ]),
    marked(asked),
  ];
  return { messages, wholeChapters: turns.map(({ reply }) => reply) };
}

async function plan(chat: Chat, name: string, compared: number): Promise<Turn> {
  const { deps, novel, slot, turns } = chat;
  const task = render(chat, `comparing/${name}`, {
    outlined: chaptersToOutline(compared, novel.chaptersPlanned),
    total: novel.chaptersPlanned,
    isOpenEnded: novel.openEnded,
  });
  const asked = turns.length === 0 ? `${describeCommission(deps.prompts, novel)}\n\n${task}` : task;
  const reply = await askForText(deps.gateway, slot, {
    prompt(_size, kept, isAgain) {
      if (kept)
        return promptFor(chat, [...turns, { asked, reply: kept }], render(chat, "comparing/go-on", { left: null }));
      return promptFor(chat, turns, isAgain ? `${asked}\n\n${render(chat, "comparing/again")}` : asked);
    },
    temperature: TEMPERATURE,
    room: PLANNING_ROOM,
  });
  return { asked, reply };
}

async function askForChapter(chat: Chat, number: number, asked: string): Promise<Required<Turn>> {
  const { brief } = chat.novel;
  const { language, wordsPerChapter: words } = brief;
  let title = "";
  const headed = (text: string): string => `${`${chapterLabel(number, language)} ${title}`.trim()}\n\n${text}`;
  const prose = await askForProse(chat.deps.gateway, chat.slot, {
    prompt(_size, kept, fault) {
      const goOn = (): string =>
        render(chat, "comparing/go-on", { left: Math.max(0, words - countWords(kept, language)) });
      const message = [kept ? goOn() : asked, fault && render(chat, "tasks/prose-again", { fault })];
      const turns = kept ? [...chat.turns, { asked, reply: headed(kept) }] : chat.turns;
      return promptFor(chat, turns, message.filter(Boolean).join("\n\n"));
    },
    onText: () => Promise.resolve(),
    onOpening: (reply) => (title = titleIn(reply, number)),
    temperature: TEMPERATURE,
    words,
    language,
  });
  const text = await inScript(restorePunctuation(prose, language), brief);
  return { asked, reply: headed(text), chapter: { title: await inScript(title, brief), text } };
}

/** Of two tries, only the one nearer the length stays in the conversation, as when a user has a reply made again. */
async function writeChapter(chat: Chat, number: number): Promise<Turn> {
  const { brief, chaptersPlanned, openEnded } = chat.novel;
  const { language, wordsPerChapter: words } = brief;
  const missOf = ({ chapter }: Required<Turn>): number => Math.abs(countWords(chapter.text, language) - words);
  const isLast = !openEnded && number === chaptersPlanned;
  const first = await askForChapter(
    chat,
    number,
    render(chat, "comparing/chapter", { chapter: number, words, isLast }),
  );
  if (missOf(first) <= words * LENGTH_TOLERANCE) return first;

  const second = await askForChapter(
    { ...chat, slot: { ...chat.slot, step: "resize" }, turns: [...chat.turns, first] },
    number,
    render(chat, "comparing/resize", { words, has: countWords(first.chapter.text, language) }),
  );
  return missOf(second) < missOf(first) ? { ...second, asked: first.asked } : first;
}

/** One turn of the conversation at each step. */
export const runPlainChat: StepRunner<"chat"> = async ({ deps, job, novel, step }) => {
  const turns = [...job.input.earlier, ...(await listParts(deps.gateway.db, job))];
  const wanted = turnsFor(job.input);
  if (turns.length >= wanted) return { result: { turns } };

  const slot = { novelId: novel.id, takeId: job.id, round: step, step: job.kind, agent: "plain-chat", chapter: null };
  const chat = { deps, novel, slot, turns };
  const planning = PLANNING_TURNS[turns.length];
  const turn = planning
    ? await plan(chat, planning, job.input.chapters)
    : await writeChapter(chat, turns.length - PLANNING_TURNS.length + 1);
  return turns.length + 1 < wanted ? { part: turn } : { result: { turns: [...turns, turn] } };
};
