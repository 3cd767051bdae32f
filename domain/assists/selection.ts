import type { Offer } from "../chapters/authorship.js";
import { badField } from "../refusal.js";
import { joinContinuation } from "../text/continuation.js";
import type { Language } from "../text/language.js";
import { countWords, LENGTHS } from "../text/lengths.js";
import { isSceneBreak } from "../text/marks.js";
import { closeOf, paragraphsOf, sentencesOf } from "../text/paragraphs.js";
import type { TextSpan } from "../text/quotes.js";
import type { AssistRequest } from "./assist.js";

/** A text, and the part of it that an option replaces. */
export interface Selection extends TextSpan {
  text: string;
}

export function assertSelection({ kind, text, start, end }: AssistRequest): void {
  if (end > text.length) throw badField("end", `must not be past the end of the text, which is at ${text.length}`);
  if (start > end) throw badField("start", "must not be after `end`");
  for (const [name, at] of Object.entries({ start, end }))
    if (!text.slice(0, at).isWellFormed()) throw badField(name, "must not divide a character");
  if (kind !== "continue" && kind !== "ideas" && !/[\p{L}\p{N}]/u.test(text.slice(start, end)))
    throw badField("end", `there are no words selected to ${kind}`, "nothing-selected");
}

/** The spaces and breaks at the edges of a selection stay as the author has them. */
export function selectionOf({ kind, text, start, end }: AssistRequest): Selection {
  if (kind === "continue" || kind === "ideas") return { text, start: end, end };
  const chosen = text.slice(start, end);
  return { text, start: end - chosen.trimStart().length, end: start + chosen.trimEnd().length };
}

/** Models sum up a long passage when asked to rewrite it, so it is done in parts, cut between paragraphs where it has any. */
export function partsOf({ text, start, end }: Selection, language: Language): TextSpan[] {
  const most = LENGTHS[language].scene;
  const pieces = paragraphsOf(text.slice(start, end)).flatMap((paragraph) => {
    let at = start + paragraph.start;
    const isLong = countWords(paragraph.text, language) > most;
    return (isLong ? sentencesOf(paragraph.text) : [paragraph.text]).map((piece) => {
      const span = { start: at, end: at + piece.trimEnd().length };
      at += piece.length;
      return { ...span, words: countWords(piece, language), isBreak: isSceneBreak(piece) };
    });
  });
  const total = pieces.reduce((sum, { words }) => sum + words, 0);
  const size = total / Math.ceil(total / most);
  const parts: (TextSpan & { words: number })[] = [];
  for (const { isBreak, ...piece } of pieces) {
    const last = parts.at(-1);
    // A break at the edge of a part would be dropped from its rewrite.
    if (isBreak) continue;
    if (last && last.words < size) Object.assign(last, { end: piece.end, words: last.words + piece.words });
    else parts.push(piece);
  }
  return parts.map((part) => ({ start: part.start, end: part.end }));
}

const SCALES = { rewrite: 1, expand: 2, shorten: 0.6 };
/** In passages: what is written with no beats to go by. With beats, so many words are written for each of theirs. */
const CONTINUATION = { passages: 3, perWordOfBeats: 7 };

/** How long an option should be, where the author's instruction names no length. */
export function wordsFor(request: AssistRequest, passage: string, language: Language, chapterWords: number): number {
  const { kind, instruction = "" } = request;
  const usual = LENGTHS[language].passage;
  if (kind === "continue" || kind === "ideas") {
    const beats = Math.min(chapterWords, countWords(instruction, language) * CONTINUATION.perWordOfBeats);
    return Math.round(Math.max(usual * CONTINUATION.passages, beats) / 10) * 10;
  }
  const now = countWords(passage, language);
  return Math.max(1, Math.round(Math.max(now * SCALES[kind], kind === "expand" ? now + usual / 2 : 0)));
}

const ENDS_SENTENCE = /[.!?。！？…—][”’」』）"')*]*$/u;
const OPEN_SPEECH = /[“「][^”」]*$/u;

function lineBefore({ text, start }: Selection): string {
  return text.slice(text.slice(0, start).lastIndexOf("\n") + 1, start);
}

/** The sentence or the speech that the cursor stands in, as far as it is written. */
export function unfinishedAt(selection: Selection): string {
  const line = lineBefore(selection).trim();
  if (isSceneBreak(line) || (ENDS_SENTENCE.test(line) && !OPEN_SPEECH.test(line))) return "";
  return sentencesOf(line).at(-1) ?? "";
}

export function endsMidSentence({ text, end }: Selection): boolean {
  return /^[^\r\n]*\S/.test(text.slice(end)) && unfinishedAt({ text, start: end, end }) !== "";
}

/** How the author sets one paragraph off from the next. */
function layoutOf(text: string): { gap: string; indent: string } {
  const lines = text.split(/\r?\n/).filter((line) => line !== "" && !isSceneBreak(line));
  const indents = lines.flatMap((line) => /^\u3000+/.exec(line) ?? []);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const isClose = (text.match(/\S\r?\n[^\r\n]/g)?.length ?? 0) > (text.match(/\n\r?\n/g)?.length ?? 0);
  return { gap: newline.repeat(isClose ? 1 : 2), indent: (indents.length * 2 > lines.length && indents[0]) || "" };
}

/** What a reply adds at the cursor, less the words before it that it repeats. */
export function addedBy(reply: string, { text, start }: Selection, language: Language): string {
  const before = closeOf(text.slice(0, start), LENGTHS[language].excerpt, language);
  return joinContinuation(before, reply).slice(before.length);
}

/** An option as it goes into the text. `prose` has the space before it that `addedBy` gave it. */
export function replacementFor(prose: string, selection: Selection, language: Language): string {
  const { text, start, end } = selection;
  const { gap, indent } = layoutOf(text);
  const paragraphs = paragraphsOf(prose).map((one) => one.text);
  const body = paragraphs.map((one, at) => (at === 0 ? one : gap + (isSceneBreak(one) ? "" : indent) + one)).join("");
  if (start < end) return body;

  const space = language === "en" ? " " : "";
  const [before, after = ""] = [lineBefore(selection), /^[^\r\n]*/.exec(text.slice(end))?.[0]];
  const opensScene = isSceneBreak(paragraphs[0] ?? "");
  if (!before.trim()) return (before || opensScene ? "" : indent) + body + (after.trim() ? gap + before : "");
  const isRunOn = !opensScene && (unfinishedAt(selection) !== "" || after.trim() !== "");
  const isJoined = /^\S/.test(prose) || /\s$/.test(before) || /^[,.;:!?’”]/.test(body);
  const lead = isRunOn ? (isJoined ? "" : space) : gap + (opensScene ? "" : indent);
  return lead + body + (/^\S/.test(after) ? space : "");
}

/** The paragraphs that an option touches, without it and with it. */
export function offerOf(replacement: string, selection: Selection): Offer {
  const { text, start, end } = selection;
  const [head, tail = ""] = [lineBefore(selection), /^[^\r\n]*/.exec(text.slice(end))?.[0]];
  return { before: head + text.slice(start, end) + tail, after: head + replacement + tail };
}

/** A quote is found by its letters where a model changed its marks. What replaces it has marks at its edges, as it had. */
export function withEdgesOf(quote: string, { text, start, end }: Selection): TextSpan {
  const leading = (some: string): number => /^[^\p{L}\p{N}\s*]*/u.exec(some)?.[0].length ?? 0;
  const trailing = (some: string): number => /[^\p{L}\p{N}\s*]*$/u.exec(some)?.[0].length ?? 0;
  const missing = (count: typeof leading, beside: string): number =>
    Math.max(0, Math.min(count(quote) - count(text.slice(start, end)), beside.length));
  const [before, after] = [text.slice(0, start), text.slice(end)];
  return {
    start: start - missing(leading, before.slice(start - trailing(before))),
    end: end + missing(trailing, after.slice(0, leading(after))),
  };
}
