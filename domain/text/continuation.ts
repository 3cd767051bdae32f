import { sliceWithMarks } from "./marks.js";
import { sentencesOf } from "./paragraphs.js";

/** The part of an unfinished text that is safe to go on from: its whole paragraphs. */
export function wholeParagraphs(text: string): string {
  return text.slice(0, Math.max(0, text.lastIndexOf("\n"))).trimEnd();
}

/** For a model that writes one endless paragraph. */
export function wholeSentences(text: string): string {
  const sentences = sentencesOf(text);
  const isWhole = /[。！？….!?][”’」』）"')*]*\s*$/u.test(sentences.at(-1) ?? "");
  const end = text.length - (isWhole ? 0 : (sentences.at(-1)?.length ?? 0));
  return sliceWithMarks(text, { start: 0, end }).trimEnd();
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, "");
}

/** What is left of `text` after its first `count` non-space units. */
function skip(text: string, count: number): string {
  let at = 0;
  for (let left = count; left > 0; at++) if (/\S/.test(text.charAt(at))) left--;
  return text.slice(at);
}

/** Fewer characters than this may be a refrain, and no repeat. */
const SHORTEST_REPEAT = 20;

/** For a model that goes back over its last sentences and then takes another turn. */
function withoutRepeatedStart(said: string, continuation: string): string {
  const sentences = sentencesOf(continuation);
  const firstNew = sentences.findIndex((sentence) => !said.includes(squeeze(sentence)));
  const repeated = sentences.slice(0, firstNew < 0 ? undefined : firstNew).join("");
  return squeeze(repeated).length >= SHORTEST_REPEAT ? continuation.slice(repeated.length) : continuation;
}

/** Joins a continuation to the text before it. Models often begin by repeating the last sentences, or all of them. */
export function joinContinuation(kept: string, reply: string): string {
  const continuation = kept ? reply.replace(/^(\.{3}|…+)\s*/, "") : reply;
  if (!kept || !continuation) return kept || continuation;
  const next = squeeze(continuation);
  const sentences = sentencesOf(kept).map(squeeze);
  for (let from = 0; from < sentences.length; from++) {
    if (!next.startsWith(sentences[from] ?? "") && !sentences[from]?.startsWith(next)) continue;
    const tail = sentences.slice(from).join("");
    if (tail.startsWith(next)) return kept;
    if (tail && next.startsWith(tail)) return kept + skip(continuation, tail.length);
  }
  return [kept, withoutRepeatedStart(squeeze(kept), continuation)].filter(Boolean).join("\n\n");
}
