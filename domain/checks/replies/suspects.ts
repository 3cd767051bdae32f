import { paragraphsOf, sentencesOf } from "../../text/paragraphs.js";
import type { TextSpan } from "../../text/quotes.js";
import { isMarker, labelOf } from "./labels.js";
import { type Line, readLine } from "./lines.js";
import { isAboutWriting, isOmission, isPlainStory, isRefusal, isTaskTalk } from "./task-talk.js";
import { TEMPLATE_TOKEN } from "./wrappers.js";

export interface Suspect extends TextSpan {
  kind: "omission" | "talk" | "garbled";
}

const ASIDE = /[(（[【][^()（）[\]【】\n]{1,160}[)）\]】]/g;
const GARBLED = new RegExp(String.raw`\ufffd+|锟斤拷|â€\S?|${TEMPLATE_TOKEN.source}`, "g");
/** The place in which a line is most readily taken for talk. */
const EXPOSED = { hasNarrator: false, isApart: false };
/** A real chapter has a few hundred. */
const MOST_READ = 3000;
/** In characters. */
const LONGEST_EDGE_REMARK = 200;

function isSuspect(line: Line): boolean {
  if (isMarker(line) || isRefusal(line, EXPOSED) || isTaskTalk(line, EXPOSED)) return true;
  if (line.isSpeech || line.has("attribution")) return false;
  if (line.has("ownChapter")) return true;
  if (line.has("policy") && line.has("declines", "unable", "plan") && !line.has("narrative")) return true;
  return (
    line.has("plan") &&
    (line.has("unit", "report", "craft") || /^(?:按照?|根据|依照|according to|as per|per) ?/i.test(line.words))
  );
}

/** On the first line or the last, where remarks stand, less is needed for a doubt. */
function isSuspectAtEdge(line: Line): boolean {
  const label = labelOf(line);
  if (label?.heads === "vague") return true;
  if (line.isSpeech || line.text.length > LONGEST_EDGE_REMARK) return false;
  // A postscript or a field would pass for a voice in the story, so only its subject can give it away.
  if (label || /^p\.?s\b/i.test(line.words)) return line.has("audience", "craft", "thisUnit");
  if (isPlainStory(line)) return false;
  if (line.has("offer", "audience")) return true;
  if (line.has("question") && /[?？]$/.test(line.words)) return true;
  if (line.has("assent") && /[:：]$/.test(line.words)) return true;
  return line.has("assent", "handover", "report")
    ? isAboutWriting(line)
    : line.has("craft") && line.has("edit", "unit");
}

/** What may be litter, wherever it stands in a text. Each could be story as well. */
export function suspectSpans(text: string): Suspect[] {
  const spanOf = ({ 0: found, index }: RegExpExecArray): TextSpan => ({ start: index, end: index + found.length });
  const garbled = Array.from(text.matchAll(GARBLED), (match): Suspect => ({ ...spanOf(match), kind: "garbled" }));
  const asides = Array.from(text.matchAll(ASIDE))
    .slice(0, MOST_READ)
    .flatMap((match): Suspect[] => {
      const line = readLine(match[0]);
      return isOmission(line) || isSuspect(line)
        ? [{ ...spanOf(match), kind: isOmission(line) ? "omission" : "talk" }]
        : [];
    });
  const paragraphs = paragraphsOf(text);
  // The lower edge takes in a closing list or run of fields, and the line that leads in to it.
  const closing = paragraphs.findLastIndex((one) => {
    const line = readLine(one.text);
    return !line.isListItem && !labelOf(line);
  });
  const talk = paragraphs.slice(0, MOST_READ).flatMap(({ text: paragraph, start, end }, at): Suspect[] => {
    if (asides.some((aside) => aside.start >= start && aside.end <= end)) return [];
    const whole = readLine(paragraph);
    // Within a speech that runs over several sentences, only the first shows its quotation mark.
    const told = paragraph.replace(/“[^”]{0,2000}”?|"[^"]{0,2000}"?|「[^」]{0,2000}」?/g, (speech) =>
      "\n".repeat(speech.length),
    );
    const sentence = sentencesOf(told)
      .slice(0, MOST_READ)
      .map((one) => one.trim())
      .find((one) => one.length > 3 && isSuspect(readLine(one)));
    const from = start + told.indexOf(sentence ?? "");
    if (sentence && !whole.isSpeech) return [{ start: from, end: from + sentence.length, kind: "talk" }];
    const isAtEdge = at === 0 || at >= closing;
    return (isAtEdge && isSuspectAtEdge(whole)) || isSuspect(whole) ? [{ start, end, kind: "talk" }] : [];
  });
  return [...garbled, ...asides, ...talk];
}
