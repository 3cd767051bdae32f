import { detectLanguage, type Language } from "../../text/language.js";
import { countWords, LENGTHS } from "../../text/lengths.js";
import { isSceneBreak } from "../../text/marks.js";
import { paragraphsOf, sentencesOf } from "../../text/paragraphs.js";
import type { TextSpan } from "../../text/quotes.js";
import { type Edit, numberedEdits } from "../numbered-edits.js";
import { endsASentence } from "../rewriting.js";
import { labelOf } from "./labels.js";
import { hasStop, type Line, readLine } from "./lines.js";
import { breaksOff, isWall } from "./shape.js";
import { suspectSpans } from "./suspects.js";

/** The span of a text that a reply is to replace. */
export interface Replaced extends TextSpan {
  text: string;
  /** The words that are at fault, which a rewrite is free to cut. */
  quotes?: string[];
  /** Paragraphs that were shown with numbers. A reply that uses them replaces those that it names, and not the span. */
  open?: TextSpan[];
  /** It was asked to cut, so a passage may shrink to a line. */
  isCut?: boolean;
}

/** Of the length asked for: less is a summary, and more is more than the passage. */
const SIZES = { least: 0.4, most: 3 };
/** The share of a rewrite that may stand elsewhere in the chapter, as a refrain would. */
const MOST_ECHOED = 0.3;

function squeezed(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "");
}

/** Whether it brings with it text from around the passage, which would then stand twice. */
function repeatsSurroundings(rewrite: string, { text, start, end }: Replaced): boolean {
  const parts = (some: string): string[] =>
    paragraphsOf(some).flatMap((one) => (isSceneBreak(one.text) ? [] : squeezed(one.text)));
  const [before, passage, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const [own, was] = [parts(rewrite), parts(passage)];
  const isNeighbour = (mine: string | undefined, next: string | undefined): boolean =>
    Boolean(mine) && mine === next && !was.includes(mine ?? "");
  if (isNeighbour(own[0], parts(before).at(-1)) || isNeighbour(own.at(-1), parts(after)[0])) return true;
  const outside = new Set(sentencesOf(`${before}\n${after}`).map(squeezed));
  for (const sentence of sentencesOf(passage)) outside.delete(squeezed(sentence));
  const echoed = sentencesOf(rewrite).filter((sentence) => outside.has(squeezed(sentence)));
  return squeezed(echoed.join("")).length > squeezed(rewrite).length * MOST_ECHOED;
}

/** With good text to fall back on, a line needs less than certainty to be taken for a remark. */
function soundsLikeRemark(line: Line): boolean {
  if (line.isSpeech || line.has("attribution")) return false;
  if (labelOf(line)?.heads === "vague" || line.has("thisUnit", "plan", "length")) return true;
  if (line.has("narrative")) return line.has("report") && line.has("unit", "edit");
  const isCurt = line.words.length < 40;
  return (
    (line.has("unit", "piece", "edit", "craft") && line.has("report", "offer", "declines", "handover", "apology")) ||
    (line.has("unit") && line.has("edit", "craft")) ||
    (isCurt && line.has("assent", "report", "omission")) ||
    (isCurt && /^no\b/i.test(line.words) && line.has("edit"))
  );
}

function remarksIn(text: string): number {
  return suspectSpans(text).length + paragraphsOf(text).filter((one) => soundsLikeRemark(readLine(one.text))).length;
}

function passageFault(rewrite: string, replaced: Replaced, words: number, language: Language): string | null {
  const passage = replaced.text.slice(replaced.start, replaced.end);
  const size = countWords(rewrite, language);
  const sound = Math.min(words, countWords(passage, language) - countWords(replaced.quotes?.join(" ") ?? "", language));
  const { passage: slack } = LENGTHS[language];
  const written = detectLanguage(rewrite);
  if (
    written !== language &&
    /\p{L}/u.test(rewrite) &&
    (written !== detectLanguage(passage) || replaced.quotes?.includes(passage))
  )
    return "it was in the other language";
  if (remarksIn(rewrite) > remarksIn(passage)) return "it talked about the passage";
  if (repeatsSurroundings(rewrite, replaced)) return "it repeated the text around the passage";
  if (size > words * SIZES.most + slack) return "it was far longer than the passage";
  if (!replaced.isCut && sound >= slack / 2 && size < sound * SIZES.least) return "it was far shorter than the passage";
  if (hasStop(passage) && (breaksOff(rewrite) || (size > slack / 4 && !hasStop(rewrite) && endsASentence(passage))))
    return "it broke off within a sentence";
  return isWall(rewrite, language) && paragraphsOf(passage).length > 1 ? "it was all one paragraph" : null;
}

/** What a cleaned reply would put where. */
export function editsOf(reply: string, { text, start, end, open }: Replaced): Edit[] {
  return (open && numberedEdits(reply, text, open)) ?? [{ start, end, text: reply }];
}

/** Why a cleaned reply is no rewrite in about `words` words, if it is none. Its edits may lean on each other, so one fault spoils all. */
export function rewriteFault(reply: string, replaced: Replaced, words: number, language: Language): string | null {
  const edits = editsOf(reply, replaced);
  if (edits.length === 0) return "it named no paragraph that it could change";
  const faults = edits.map(({ start, end, text }) => {
    const chosen = replaced.open ? countWords(replaced.text.slice(start, end), language) : 0;
    return passageFault(text, { ...replaced, start, end }, Math.max(words, chosen), language);
  });
  return faults.find(Boolean) ?? null;
}
