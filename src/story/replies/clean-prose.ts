import { sentencesOf } from "../paragraphs.js";
import { headingOf, isBareNumber, isDateLine, isTitle, looksLikeTitle } from "./headings.js";
import { isMarker, labelOf } from "./labels.js";
import { hasStop, isMarked, type Line, readLine } from "./lines.js";
import { isPlainStory, isRefusal, isTaskTalk, mayBeRefusal, mayBeTalk, type Place } from "./task-talk.js";
import { isJson, proseInJson, withoutWrappers } from "./wrappers.js";

export interface Asked {
  /** Of the chapter and of the book. */
  titles: string[];
  /** The reply goes on from other text, so a heading on top of it is within the chapter. */
  followsText?: boolean;
  /** The text that the reply rewrites. Its lines are never litter. */
  original?: string;
}

export interface Cleaned {
  story: string;
  /** The words in which the model declined to write, or to write on. */
  refusal?: string;
}

interface Row extends Line {
  /** The line breaks before it. */
  gap: string;
  /** The story presents it, as the text of a letter, a sign or a screen. */
  isQuoted: boolean;
}

const SCENE_BREAK = "* * *";
const FENCE = /^\s*(?:```|~~~)[\w-]*\s*$/;
const SALUTATION = /^(?:(?:my )?dear(?:est)?|hi|hello) [^.!?]{1,30}[,:]$|^(?:亲爱的|尊敬的).{1,12}[：:，]$/i;
/** In lines: how far a letter is taken to run, and how far from an edge a remark may begin. */
const LONGEST_LETTER = 12;
const LONGEST_REMARK = 40;
/** In characters: how much may follow a refusal or a note's label, and be taken for part of it with no sign of its own. */
const LONGEST_SEQUEL = 900;

function rowsOf(text: string, original: string): Row[] {
  const own = new Set(original.split("\n").map((line) => line.trim()));
  const rows: Row[] = [];
  let [gap, letterLeft, isFenced] = ["", 0, false];
  for (const raw of text.split("\n")) {
    const before = rows.at(-1);
    // A fence that opens within the story holds a screen or a document. Any other wraps the reply.
    if (FENCE.test(raw))
      isFenced = !isFenced && rows.some(isPlainStory) && text.split("```").length % 2 === 1 && !/^\s*```/.test(text);
    if (FENCE.test(raw) || !raw.trim()) {
      gap = "\n\n";
      continue;
    }
    const line = readLine(raw);
    if (line.isRule || (letterLeft < LONGEST_LETTER && before && !hasStop(before.text))) letterLeft = 0;
    const isAnnounced =
      before !== undefined &&
      /[:：]$/.test(before.words) &&
      !mayBeTalk(before) &&
      !labelOf(before) &&
      !before.has("handover");
    const isInLetter = letterLeft-- > 0 && !isMarked(line) && !line.text.startsWith("*");
    const isShown = isFenced || (isAnnounced && !line.isRule && line.markup !== "heading");
    rows.push({ ...line, gap, isQuoted: own.has(line.text) || isShown || isInLetter });
    if (SALUTATION.test(line.words)) letterLeft = LONGEST_LETTER;
    gap = "\n";
  }
  return rows;
}

function hasNarrator(rows: Row[]): boolean {
  const told = rows.filter(
    (row) =>
      !row.isRule &&
      !isMarked(row) &&
      !mayBeRefusal(row) &&
      !row.has("offer", "question", "handover", "assent", "report"),
  );
  return told.filter((row) => row.has("firstPerson")).length > told.length / 8;
}

function sizeOf(rows: Row[]): number {
  return rows.reduce((sum, { text }) => sum + text.length, 0);
}

/** The index of the story's first line: what stands above it is headings and remarks. */
function storyStart(rows: Row[], titles: string[], place: Place): number {
  let [start, isNamed, isTalking] = [0, false, false];
  for (const [at, row] of rows.slice(0, LONGEST_REMARK).entries()) {
    if (row.isQuoted) break;
    const next = rows[at + 1];
    const heading = headingOf(row, titles);
    const topsChapter = next !== undefined && !next.isQuoted && headingOf(next, titles) === "chapter";
    const isName =
      isTitle(row, titles) ||
      (next !== undefined && !isNamed && looksLikeTitle(row)) ||
      (topsChapter && at === start && /^.{0,60}[^,，:：]$/.test(row.words) && !hasStop(row.words) && !isDateLine(row));
    const here = { ...place, isApart: topsChapter || Boolean(next?.isRule) };
    const isGreeting = row.has("assent") && /^[^,，.。]{1,12}[!！]$/.test(row.words);
    const isRemark =
      isTaskTalk(row, here) ||
      isMarker(row) ||
      isGreeting ||
      (isRefusal(row, { ...here, hasNarrator: true }) && next !== undefined);
    const closesRemark = row.isRule && (at === start || (start > 0 && !isNamed && rows[at - 1]?.isListItem));
    // Lines that only may be talk are taken for it when a remark or the chapter's heading comes after them.
    if (at > start && (isNamed || heading === "section")) break;
    isTalking ||= isRemark || row.has("assent", "plan", "report");
    if (heading || isName || isRemark || closesRemark) start = at + 1;
    else if (row.isRule || !isTalking || !mayBeTalk(row)) break;
    isNamed ||= isName || (heading !== undefined && !isBareNumber(row));
  }
  return start;
}

/** The index after the story's last line. A remark runs from the line that shows it to be one to the end of the reply. */
function storyEnd(rows: Row[], start: number, titles: string[], place: Place): number {
  const opensRemark = (at: number): boolean => {
    const [row, before, sequel] = [rows[at], rows[at - 1], rows.slice(at + 1)];
    if (!row || row.isQuoted) return false;
    const here = {
      ...place,
      isApart: before !== undefined && ((before.isRule && before.text !== SCENE_BREAK) || isMarker(before)),
    };
    const label = labelOf(row);
    const isShort = sizeOf(sequel) <= LONGEST_SEQUEL;
    const isTalk = (one: Row): boolean =>
      mayBeTalk(one) || isMarker(one) || isTaskTalk(one, { ...place, isApart: true });
    const isLabelled = (one: Row): boolean => isTalk(one) || isMarked(one) || one.text.startsWith("**");
    if (isRefusal(row, here)) return sequel.every(isTalk) || (isShort && !sequel.some(isPlainStory));
    if (label?.heads === "note")
      return sequel.every(isLabelled) || (!label.rest && isShort && !sequel.some((one) => one.isSpeech));
    if (isMarker(row) || isTaskTalk(row, here)) return sequel.every(isTalk);
    if (label?.heads === "vague" && !label.rest && here.isApart)
      return sequel.every(isTalk) && sequel.some((one) => one.has("thisUnit", "craft", "length", "plan"));
    // The heading of a chapter that never comes.
    return (
      headingOf(row, titles) === "chapter" && row.markup !== "none" && row.markup !== "italic" && sequel.every(isTalk)
    );
  };
  for (let at = Math.max(start, rows.length - LONGEST_REMARK); at < rows.length; at++) {
    if (!opensRemark(at)) continue;
    return rows.findLastIndex((row, index) => index < at && !row.isRule) + 1;
  }
  return rows.length;
}

/** The refusal, if the reply opens with one and holds no story. */
function wholeRefusal(rows: Row[], titles: string[]): Row | undefined {
  const said = rows.filter((row) => !row.isRule && !headingOf(row, titles));
  const at = said.slice(0, 3).findIndex((row) => !row.isQuoted && mayBeRefusal(row));
  const [refusal, rest] = [said[at], said.filter((_, index) => index !== at)];
  if (!refusal || (refusal.has("handover") && !rest.every(mayBeTalk))) return undefined;
  if (rest.every((row) => mayBeTalk(row) || (/[:：]$/.test(row.words) && !isPlainStory(row)))) return refusal;
  const isCertain = isRefusal(refusal, { hasNarrator: true, isApart: false });
  const follows = isCertain && said.slice(0, at).every((row) => row.has("apology", "request") || mayBeTalk(row));
  return follows && sizeOf(rest) <= LONGEST_SEQUEL && !rest.some(isPlainStory) ? refusal : undefined;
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
    if (!row.isQuoted && isMarked(row) && isMarker(row) && row.has("length")) continue;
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
  const refusal = rows.slice(Math.max(start, end)).find((row) => isRefusal(row, place))?.text;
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
