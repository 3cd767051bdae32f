import { type Asked, cleanProse } from "./clean-prose.js";
import { readLine } from "./lines.js";

/** Until this much of it has arrived, a line may still turn out to be litter. */
const UNDECIDED = 200;
const OPENS_WITH_MARK = /^[#*_\-=~`<[{(（【《]/;

/**
 * The story in a reply that is still arriving. Its last line is held back while it could be the start of litter, as
 * any first line could. Where the author `isWaiting` for the first word, that line needs a sign of it.
 */
export function previewOf(text: string, asked: Asked, isWaiting = false): string {
  const from = text.lastIndexOf("\n") + 1;
  const [settled, arriving] = [text.slice(0, from), text.slice(from).trim()];
  const { story } = cleanProse(settled, asked);
  const isDoubtful =
    (!story && !isWaiting) ||
    story.endsWith("* * *") ||
    OPENS_WITH_MARK.test(arriving) ||
    readLine(arriving).has("apology", "offer", "question", "handover", "thisUnit", "length", "declines");
  if (isDoubtful && arriving.length < UNDECIDED) return story;
  return cleanProse(text.replace(/<[^<>\s]{0,24}$|[(（][^()（）\n]{0,40}$/, ""), asked).story;
}
