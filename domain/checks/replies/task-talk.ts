import { labelOf } from "./labels.js";
import type { Line } from "./lines.js";

/** Where a line stands. */
export interface Place {
  /** The story has a narrator who says "I", and who may well speak of writing, or to the reader. */
  hasNarrator: boolean;
  /** A rule or an end marker divides it from the story. */
  isApart: boolean;
}

export function isAboutWriting(line: Line): boolean {
  return line.has("unit", "piece", "plan", "craft", "edit", "length");
}

/** Spoken by someone in the story: within quotation marks, after a speaker's name, or with a "she said". */
function isVoiced(line: Line): boolean {
  return line.isSpeech || line.has("attribution") || (labelOf(line)?.heads === "other" && !line.isListItem);
}

/** Shows by itself that it is story, and shows nothing else. */
export function isPlainStory(line: Line): boolean {
  return !line.isListItem && (isVoiced(line) || (line.has("narrative") && !line.has("thisUnit", "offer", "policy")));
}

/** Could belong to a remark that another line has begun. */
export function mayBeTalk(line: Line): boolean {
  if (line.isRule || line.isListItem) return true;
  return !isPlainStory(line) && (isAboutWriting(line) || line.has("assent", "offer", "question", "report", "policy"));
}

/** Declines to write, in words that would be no story wherever they stood. */
export function isRefusal(line: Line, { hasNarrator, isApart }: Place): boolean {
  if (isVoiced(line)) return false;
  if (line.has("policy") && line.has("firstPerson")) {
    if (!hasNarrator && line.has("thisUnit")) return true;
    // A narrator may draw a veil over a scene too, but has no outline.
    const isOfTask = line.has("plan") || ((!hasNarrator || isApart) && line.has("unit", "piece"));
    if (line.has("unable") && isOfTask && !line.has("narrative")) return true;
  }
  if (!line.has("declines") || (line.brackets === "square" && !line.has("unit", "piece"))) return false;
  const isCourteous = line.has("apology", "policy", "offer");
  if (line.has("unit", "piece"))
    return isCourteous || (!hasNarrator && !line.has("narrative") && line.markup === "none" && line.has("firstPerson"));
  // A narrator who is a machine may refuse a request too, but has no cause to refuse to go on.
  return (
    isCourteous &&
    line.has("request") &&
    (!hasNarrator || line.has("edit")) &&
    line.markup === "none" &&
    !line.has("narrative")
  );
}

/** Declines to write, given that no story comes with it. */
export function mayBeRefusal(line: Line): boolean {
  // A provider's filter speaks as a system in a story does, but with no brackets.
  const isNotice = line.has("policy") && line.has("request", "piece") && !line.has("narrative");
  if (isVoiced(line)) return isNotice && !line.isSpeech && line.brackets === "none" && !labelOf(line);
  if (line.has("declines")) return line.has("apology", "policy", "request", "unit", "piece", "plan");
  if (line.has("narrative")) return false;
  return (
    isNotice ||
    (line.has("apology") && line.has("unable", "policy", "request")) ||
    (line.has("offer") && line.has("unable", "plan"))
  );
}

function handsOver(line: Line, { hasNarrator, isApart }: Place): boolean {
  if (!line.has("handover")) return false;
  const announces = isApart || /[:：]$/.test(line.words);
  if (line.has("assent", "declines")) return announces || line.has("unit", "piece");
  if (line.has("unit", "piece") && line.has("edit", "length", "plan", "request")) return true;
  // "Here is the chapter of my life that I would skip."
  if (hasNarrator && line.has("firstPerson") && !isApart) return false;
  // "Here is the text of the will:" hands over something within the story.
  const isOwn = line.has("unit", "edit") || (line.has("piece") && !/ of |的/.test(line.words));
  return line.has("thisUnit") || (announces && isOwn) || /^here you go[!:]$/i.test(line.words);
}

function offersMore(line: Line, { hasNarrator, isApart }: Place): boolean {
  if (line.has("offer") && line.has("unit", "edit", "plan")) return true;
  const asks = line.has("question") && /^[^?？]{1,160}[?？]/.test(line.words) && line.words.length < 300;
  if (hasNarrator && !isApart) return asks && line.has("thisUnit") && line.has("edit");
  if (line.has("offer")) return isAboutWriting(line) || (line.brackets === "round" && isApart);
  return asks && line.markup !== "italic" && line.has("thisUnit", "edit") && line.has("firstPerson", "unit");
}

function commentsOnText(line: Line, { hasNarrator, isApart }: Place): boolean {
  if (line.has("assent") && line.has("report", "plan") && line.has("unit", "piece", "plan")) return true;
  const isAside = line.brackets !== "none" || labelOf(line)?.heads === "vague";
  if (isAside && line.has("unit", "piece") && line.has("report", "length", "plan")) return true;
  if ((isAside || isApart) && line.has("report") && line.has("craft", "length", "plan")) return true;
  if (hasNarrator && !isApart && !isAside) return false;
  if (!line.has("thisUnit")) return false;
  if (line.has("report", "craft", "length", "plan") || (isApart && line.markup !== "none")) return true;
  return isAside && (!hasNarrator || line.has("edit"));
}

/** Speaks to whoever asked for the text, about the text. */
export function isTaskTalk(line: Line, place: Place): boolean {
  const label = labelOf(line);
  if (label?.heads === "note" || (label?.heads === "text" && !label.rest)) return true;
  if (isVoiced(line)) return false;
  // What stands in for missing story is left for the checker, since removing it would hide the gap.
  if (isOmission(line) && !line.has("offer", "thisUnit")) return false;
  if (line.brackets === "square" && !line.has("unit", "length")) return false;
  // A remark may mention the characters, but then it names the text too.
  if (line.has("narrative") && !(line.has("thisUnit") && line.has("report", "handover", "offer", "craft")))
    return false;
  return handsOver(line, place) || offersMore(line, place) || commentsOnText(line, place);
}

/** An aside that stands where story should be. */
export function isOmission(line: Line): boolean {
  if (line.brackets === "none" || !line.has("omission") || line.has("attribution")) return false;
  return !line.has("narrative") || isAboutWriting(line);
}
