import { listSlotCalls, type Slot, updateCall } from "../db/calls/calls.js";
import type { Prompt, PromptSize } from "../domain/calls/journal.js";
import { cleanProse } from "../domain/checks/replies/clean-prose.js";
import { Obstacle } from "../domain/runs/interruptions.js";
import { joinContinuation, wholeParagraphs } from "../domain/text/continuation.js";
import { callModel } from "./call-model.js";
import type { ModelGateway } from "./gateway.js";

const MOST_WASTED_ASKS = 3;
const MOST_CONTINUATIONS = 10;

export interface TextQuestion {
  /** `kept` is the text to go on from, after a reply that broke off. */
  prompt(size: PromptSize, kept: string, isAgain: boolean): Prompt;
  temperature: number;
  room: number;
}

/** Asks for notes in any form, which keep their headings and lists, and for the rest of them whenever they break off. */
export async function askForText(gateway: ModelGateway, slot: Slot, question: TextQuestion): Promise<string> {
  const excused = (await listSlotCalls(gateway.db, slot)).filter((call) => call.excused).map((call) => call.ask);
  let [kept, wasted, continuations] = ["", 0, 0];
  for (let ask = 0; ; ask++) {
    if (excused.includes(ask)) continue;
    const prompt = (size: PromptSize): Prompt => question.prompt(size, kept, wasted > 0);
    const { text, ending, callId, model } = await callModel(gateway, slot, ask, { ...question, prompt });
    const { story, refusal } = cleanProse(text, { titles: [] });
    const isRefusal = refusal !== undefined && !story;
    const joined = isRefusal ? kept : joinContinuation(kept, (ending === "stop" ? text : wholeParagraphs(text)).trim());
    if (ending === "stop" && joined && !isRefusal) return joined;
    if (ending === "interrupted" || (joined !== kept && continuations++ < MOST_CONTINUATIONS)) {
      kept = joined;
      continue;
    }

    const problem = isRefusal ? "it declined" : ending === "stop" ? "it was empty" : "it broke off before its end";
    await updateCall(gateway.db, callId, { problem });
    if (++wasted >= MOST_WASTED_ASKS)
      throw new Obstacle(
        "provider",
        { code: "unusable-reply", model, agent: slot.agent },
        `${model} gave the ${slot.agent} no usable reply in ${MOST_WASTED_ASKS} tries. Of the last, ${problem}. Approve to try again, or first give that agent another model, or a higher maxTokens, in longhand.yaml.`,
      );
  }
}
