import { listSlotCalls, type Slot, updateCall } from "../db/calls/calls.js";
import type { Prompt, PromptSize } from "../domain/calls/journal.js";
import { previewOf } from "../domain/checks/replies/preview.js";
import { type ProseFault, readCutReply, readWholeReply } from "../domain/checks/replies/read-reply.js";
import { type Replaced, rewriteFault } from "../domain/checks/replies/rewrite-faults.js";
import { Obstacle } from "../domain/runs/interruptions.js";
import { joinContinuation } from "../domain/text/continuation.js";
import type { Language } from "../domain/text/language.js";
import { countWords, LENGTHS } from "../domain/text/lengths.js";
import { clip, oneLine } from "../domain/text/strings.js";
import { callModel, type Reply } from "./call-model.js";
import type { ModelGateway } from "./gateway.js";

const MOST_WASTED_ASKS = 3;
/** How often a text is gone on from, by how its replies ended. A pause or a crash is no fault of the model's. */
const MOST_CONTINUATIONS: Record<Reply["ending"], number> = { stop: 3, length: 20, cut: 20, interrupted: Infinity };
/** Multiples of the target length: the room that one reply gets, and where unfinished text is given up. */
const ROOM = 2;
const RUNAWAY = 4;

const PROBLEMS: Record<ProseFault | "runaway", string> = {
  empty: "it held no prose",
  declined: "it declined to write",
  unfinished: "it broke off before its end",
  wall: "it was all one paragraph",
  runaway: `it ran past ${RUNAWAY} times the length without ending`,
};

export interface ProseQuestion {
  /** `kept` is the text to go on from, after a reply that broke off. `fault` is why the last reply was thrown away. */
  prompt(size: PromptSize, kept: string, fault: ProseFault | null): Prompt;
  words: number;
  /** Of the chapter and of the book, which a model may put on top. */
  titles?: string[];
  /** The prose goes on from other text, as a later scene does. */
  followsText?: boolean;
  endsMidSentence?: boolean;
  /** The prose is a rewrite. There is a text to fall back on, so an unusable reply gives "" and is not asked for again. */
  replaces?: Replaced;
  /** Takes off the finished text what would not fit its place, before it is judged as a rewrite. */
  fit?(text: string): string;
  language: Language;
  temperature: number;
  /** Called with all the text so far. */
  onText(text: string): Promise<void>;
  /** The author is waiting for its first word. */
  isWaiting?: boolean;
  /** Told of each reply that may begin the text, with its heading still on it. */
  onOpening?(reply: string): void;
}

function giveUp(model: string, agent: string, problem: string, refusal: string | undefined): Obstacle {
  if (refusal)
    return new Obstacle(
      "provider",
      { code: "declined", model, said: clip(oneLine(refusal), 160) },
      `${model} declined to write this part of the chapter, and ${MOST_WASTED_ASKS} tries gave no usable text. It said: “${clip(oneLine(refusal), 160)}” Change what happens in the chapter with an override, write the chapter yourself, or give the ${agent} another model in longhand.yaml. Approve to try again.`,
    );
  return new Obstacle(
    "provider",
    { code: "unusable-reply", model, agent },
    `${model} gave the ${agent} no usable text in ${MOST_WASTED_ASKS} tries. Of the last, ${problem}. Approve to try again, or first give the ${agent} a more capable model, or a higher maxTokens, in longhand.yaml.`,
  );
}

/**
 * Asks for prose, and for its continuation whenever a reply breaks off. Each is a call of its own,
 * so running this again after a crash rebuilds the text from the journal and asks only for what is missing.
 */
export async function askForProse(gateway: ModelGateway, slot: Slot, question: ProseQuestion): Promise<string> {
  const { words, titles = [], replaces, endsMidSentence, language, temperature } = question;
  const original = replaces?.text.slice(replaces.start, replaces.end);
  const excused = (await listSlotCalls(gateway.db, slot)).filter((call) => call.excused).map((call) => call.ask);
  let room = Math.max(words, 200) * LENGTHS[language].tokensPerWord * ROOM + 200;
  let kept = "";
  let keptFrom: Reply[] = [];
  let wasted = 0;
  let lastFault: ProseFault | null = null;
  let lastRefusal: string | undefined;

  const discard = async (replies: Reply[], problem: string): Promise<void> => {
    for (const { callId } of replies) await updateCall(gateway.db, callId, { problem });
  };

  for (let ask = 0; ; ask++) {
    if (excused.includes(ask)) continue;
    const asked = { titles, original, endsMidSentence, followsText: question.followsText || kept !== "" };
    const reply = await callModel(gateway, slot, ask, {
      prompt: (size) => question.prompt(size, kept, lastFault),
      onText: async (text) => {
        const story = previewOf(text, asked, question.isWaiting);
        if (story) await question.onText(joinContinuation(kept, story));
      },
      temperature,
      room,
    });
    if (!kept) question.onOpening?.(reply.text);
    const { ending } = reply;
    const { story, fault, refusal } =
      ending === "stop"
        ? readWholeReply(reply.text, asked, language)
        : readCutReply(reply.text, asked, ending === "length");
    const joined = joinContinuation(kept, story);
    const length = countWords(joined, language);

    // A model that has nothing to add to a text of about the right length has finished it.
    if (!fault || (fault === "empty" && ending === "stop" && kept && length >= words * 0.8 && !lastRefusal)) {
      const text = question.fit?.(joined) ?? joined;
      const problem = replaces && rewriteFault(text, replaces, words, language);
      if (!problem) return text;
      await discard([...keptFrom, reply], problem);
      return "";
    }

    const ranAway = ending !== "stop" && length > Math.max(words, 200) * RUNAWAY;
    const mayGoOn =
      !(replaces && ending === "stop") &&
      keptFrom.filter((one) => one.ending === ending).length < MOST_CONTINUATIONS[ending];
    if (!ranAway && mayGoOn && (joined !== kept || ending === "interrupted")) {
      [kept, lastFault] = [joined, null];
      keptFrom.push(reply);
      continue;
    }

    const problem = PROBLEMS[ranAway ? "runaway" : fault];
    await discard(ranAway ? [...keptFrom, reply] : [reply], problem);
    if (replaces) return "";
    if (ranAway) [kept, keptFrom] = ["", []];
    else if (ending === "length") room *= 2;
    [lastFault, lastRefusal] = [ending === "stop" ? fault : null, refusal ?? lastRefusal];
    if (++wasted >= MOST_WASTED_ASKS) throw giveUp(reply.model, slot.agent, problem, lastRefusal);
  }
}
