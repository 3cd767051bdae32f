import { wholeParagraphs, wholeSentences } from "../../text/continuation.js";
import type { Language } from "../../text/language.js";
import { type Asked, type Cleaned, cleanProse } from "./clean-prose.js";
import { breaksOff, isWall } from "./shape.js";

/** What is wrong with a reply that should have been prose. */
export type ProseFault = "empty" | "declined" | "unfinished" | "wall";

export interface ProseReply extends Cleaned {
  /** `story` may be gone on from all the same. */
  fault: ProseFault | null;
}

/** Reads a reply that the model ended itself. That it stopped does not show that it finished. */
export function readWholeReply(text: string, asked: Asked, language: Language): ProseReply {
  const { story, refusal } = cleanProse(text, asked);
  const isBroken = !asked.endsMidSentence && breaksOff(story) && !breaksOff(asked.original ?? "");
  const sound = isBroken ? wholeSentences(story) : story;
  if (refusal) return { story: sound, refusal, fault: "declined" };
  if (!story) return { story, fault: "empty" };
  if (asked.original === undefined && isWall(story, language)) return { story: "", fault: "wall" };
  return { story: sound, fault: isBroken ? "unfinished" : null };
}

/** Reads a reply that was stopped from outside, as far as it is safe to go on from. */
export function readCutReply(text: string, asked: Asked, isOutOfRoom: boolean): ProseReply {
  const paragraphs = cleanProse(wholeParagraphs(text), asked);
  const cleaned = paragraphs.story || !isOutOfRoom ? paragraphs : cleanProse(wholeSentences(text), asked);
  return { ...cleaned, fault: cleaned.refusal ? "declined" : cleaned.story ? "unfinished" : "empty" };
}
