import { sentencesOf } from "../../text/paragraphs.js";
import { storyEnd, storyStart, wholeRefusal } from "./edges.js";
import { headingOf } from "./headings.js";
import { isMarker, labelOf } from "./labels.js";
import { isMarked, readLine } from "./lines.js";
import { hasNarrator, type Row, rowsOf, SCENE_BREAK } from "./rows.js";
import { isRefusal, isTaskTalk } from "./task-talk.js";
import { isJson, proseInJson, withoutWrappers } from "./wrappers.js";

export interface Asked {
  /** Of the chapter and of the book. */
  titles: string[];
  /** The reply goes on from other text, so a heading on top of it is within the chapter. */
  followsText?: boolean;
  /** Its last sentence goes on in words that are already there. */
  endsMidSentence?: boolean;
  /** The text that the reply rewrites. Its lines are never litter. */
  original?: string;
}

export interface Cleaned {
  story: string;
  /** The words in which the model declined to write, or to write on. */
  refusal?: string;
}

/** Puts a remark that shares the first or the last line with the story on a line of its own. */
function withRemarksApart(text: string, original: string): string {
  const lines = text.trim().split("\n");
  const place = { hasNarrator: true, isApart: false };
  const [, lead = "", opening = ""] = /^([^:：\n]{1,80}[:：]\**)[ \t]*([^\sa-z*].*)$/.exec(lines[0] ?? "") ?? [];
  const leadIn = readLine(lead);
  const introduces =
    labelOf(leadIn)?.heads === "text" ||
    (leadIn.has("handover") && leadIn.has("thisUnit") && isTaskTalk(leadIn, place));
  if (
    introduces &&
    !original.includes(lead) &&
    !headingOf(leadIn, []) &&
    !/[:：]$/.test(opening) &&
    !/^[^.!?。！？]*$/.test(opening)
  )
    lines.splice(0, 1, lead, opening);

  const last = lines.at(-1) ?? "";
  const aside = /(?<=[.!?。！？…—”"」])\s*\**[(（[【][^(（[【]{1,80}[)）\]】]\**$/.exec(last.slice(-100))?.[0];
  const sentences = sentencesOf(last.slice(-400));
  const isOutsideSpeech = (end: string): boolean =>
    !/["“”「」]/.test(end) && !/[“「][^”」]*$/.test(last.slice(-1000, -end.length));
  const remark =
    aside && (isMarker(readLine(aside)) || isTaskTalk(readLine(aside), place))
      ? aside
      : sentences
          .map((sentence, at) => (at > 0 && isRefusal(readLine(sentence), place) ? sentences.slice(at).join("") : ""))
          .find((end) => end && isOutsideSpeech(end) && !readLine(end).has("attribution"));
  if (remark && !original.includes(remark.trim())) lines.splice(-1, 1, last.slice(0, -remark.length), remark);
  return lines.join("\n");
}

/** Joins the story's lines, with a scene break in the place of each rule or heading. */
function joined(rows: Row[], titles: string[]): string {
  const isBare = (row: Row | undefined): boolean => row?.markup === "none" && headingOf(row, titles) !== undefined;
  const divides = (row: Row, at: number): boolean => {
    if (row.isQuoted) return false;
    if (row.isRule || (isMarker(row) && row.has("unit"))) return true;
    if (!headingOf(row, titles) || row.markup === "italic") return false;
    // Unmarked, it may be an entry in a table of contents, or what someone has just typed.
    return !isBare(row) || (at < rows.length - 1 && !isBare(rows[at - 1]) && !isBare(rows[at + 1]));
  };
  let [story, isBroken] = ["", false];
  for (const [at, row] of rows.entries()) {
    if (!row.isQuoted && (isMarked(row) || labelOf(row)) && isMarker(row) && row.has("length")) continue;
    const isBreak = divides(row, at);
    const text = row.markup === "heading" && !row.isQuoted ? row.text.replace(/^#+\s*/, "") : row.text;
    if (!isBreak) story += (isBroken ? "\n\n" : row.gap) + text;
    else if (!isBroken) story += `\n\n${SCENE_BREAK}`;
    isBroken = isBreak;
  }
  return story.trim();
}

/**
 * Takes the story out of a model's reply. Litter is known by where it stands, its form and its subject together.
 * Only what is certain is removed; the `litter` guard puts the rest to the checker.
 */
export function cleanProse(reply: string, asked: Asked): Cleaned {
  const { titles, followsText = false, original = "" } = asked;
  const rows = rowsOf(withRemarksApart(withoutWrappers(reply), original), original);
  const declined = wholeRefusal(rows, titles);
  if (declined) return { story: "", refusal: declined.text };

  const place = { hasNarrator: hasNarrator(rows), isApart: false };
  const start = storyStart(rows, titles, place);
  const end = storyEnd(rows, start, titles, place);
  const refusal = rows.slice(Math.max(start, end)).find((row) => isRefusal(row, { ...place, isApart: true }))?.text;
  const story = joined(rows.slice(start, end), titles);
  if (isJson(story) && !isJson(original)) return cleanProse(proseInJson(story), asked);
  if (!/[\p{L}\p{N}]/u.test(story)) return { story: "", refusal };

  const opensScene = rows
    .slice(0, start)
    .some(
      (row, at) =>
        row.text === SCENE_BREAK || (followsText && ((row.isRule && at === 0) || headingOf(row, titles) === "section")),
    );
  return { story: opensScene ? `${SCENE_BREAK}\n\n${story}` : story, refusal };
}
