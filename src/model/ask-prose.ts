import { listSlotCalls, type Slot, updateCall } from "../db/calls.js";
import { joinContinuation, wholeParagraphs, wholeSentences } from "../story/continuation.js";
import { Obstacle } from "../story/interruptions.js";
import type { Language } from "../story/language.js";
import { countWords, LENGTHS } from "../story/lengths.js";
import { callModel, type Reply } from "./call.js";
import { cleanProse } from "./clean-prose.js";
import type { Door } from "./door.js";
import type { Message } from "../story/journal.js";

const MOST_WASTED_ASKS = 3;
/** Multiples of the target length: the room that one reply gets, and where unfinished text is given up. */
const ROOM = 2;
const RUNAWAY = 4;
/** Until this much has arrived, a first line may still turn out to be a greeting. */
const FIRST_LINE = 200;

export interface ProseQuestion {
  /** `kept` is the text to go on from, after a reply that broke off. */
  prompt(keep: number, kept: string): Message[];
  words: number;
  title: string;
  language: Language;
  temperature: number;
  /** There is a text to fall back on, so an unusable reply gives "" and is not asked for again. */
  isOptional?: boolean;
  /** Called with all the text so far. */
  onText(text: string): Promise<void>;
}

function usablePart({ text, ending }: Reply, title: string): string {
  if (ending === "stop") return cleanProse(text, title);
  return (
    cleanProse(wholeParagraphs(text), title) || (ending === "length" ? cleanProse(wholeSentences(text), title) : "")
  );
}

/**
 * Asks for prose, and for its continuation whenever a reply breaks off. Each is a call of its own,
 * so running this again after a crash rebuilds the text from the journal and asks only for what is missing.
 */
export async function askForProse(door: Door, slot: Slot, question: ProseQuestion): Promise<string> {
  const { words, title, language, temperature } = question;
  const excused = (await listSlotCalls(door.db, slot)).filter((call) => call.excused).map((call) => call.ask);
  let room = Math.max(words, 200) * LENGTHS[language].tokensPerWord * ROOM + 200;
  let kept = "";
  let keptFrom: string[] = [];
  let wasted = 0;

  const prompt = (keep: number): Message[] => question.prompt(keep, kept);
  const onText = async (text: string): Promise<void> => {
    if (text.trimStart().includes("\n") || text.length > FIRST_LINE)
      await question.onText(joinContinuation(kept, cleanProse(text, title)));
  };

  for (let ask = 0; ; ask++) {
    if (excused.includes(ask)) continue;
    const reply = await callModel(door, slot, ask, { prompt, temperature, room, onText });
    const added = usablePart(reply, title);
    const joined = joinContinuation(kept, added);
    const length = countWords(joined, language);
    // A model that has nothing to add to a text of about the right length has finished it.
    if (reply.ending === "stop" && (added ? length > 0 : length >= words * 0.8)) return joined;

    const ranAway = length > Math.max(words, 200) * RUNAWAY;
    if (!ranAway && (joined !== kept || reply.ending === "interrupted") && reply.ending !== "stop") {
      kept = joined;
      keptFrom.push(reply.callId);
      continue;
    }

    const problem = ranAway ? `it ran past ${RUNAWAY} times the length without ending` : "it held no prose";
    for (const id of [reply.callId, ...(ranAway ? keptFrom : [])]) await updateCall(door.db, id, { problem });
    if (question.isOptional) return "";
    if (ranAway) [kept, keptFrom] = ["", []];
    else if (reply.ending === "length") room *= 2;
    if (++wasted >= MOST_WASTED_ASKS) {
      const cause = `${reply.model} gave the ${slot.agent} no usable text in ${MOST_WASTED_ASKS} tries. Of the last, ${problem}.`;
      throw new Obstacle(
        "provider",
        `${cause} Approve to try again, or first give the writer another model, or a higher maxTokens, in longhand.yaml.`,
      );
    }
  }
}
