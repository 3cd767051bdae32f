import { isSceneBreak, withoutMarks } from "./marks.js";

// Whether two texts differ only in how they are set. In doubt they differ: a needless reading costs two calls, and a
// missed one leaves the bible wrong.

const WORD = /(\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+)/u;
const SCENE_BREAK = "⁂";
const PAUSES = /[,.;:!、。…—–―~]|-{2,}|\s-\s/g;
const NUMERAL = /^(?:\p{N}|[零〇一二两兩三四五六七八九十百千万萬亿億半])/u;
const NEGATION = /^(?:no|not|never|t|[不没沒无無非未别別否])$/i;

/** Gaps at even places and words at odd ones, with one form for each sign that has several. */
function piecesOf(text: string): string[] {
  return withoutMarks(text)
    .replace(/[^\r\n]+/g, (line) => (isSceneBreak(line) ? SCENE_BREAK : line))
    .replace(/[！-～]/g, (sign) => sign.normalize("NFKC"))
    .replace(/[“”„«»「」『』‘’']/g, '"')
    .trim()
    .split(WORD);
}

/** What in a gap is more than a pause. Beside a quotation mark, a new paragraph may mean a new speaker. */
function signsIn(gap: string): string {
  const signs = gap.replace(PAUSES, "").replace(/\s/g, "").replace(/\?+/g, "?");
  return signs.includes('"') && gap.includes("\n") ? `${signs}\n` : signs;
}

function hasPause(gap: string): boolean {
  return gap.search(PAUSES) >= 0 || gap.includes("\n");
}

function isSameGap([was, is]: [string, string], before: string, after: string, startsName: boolean): boolean {
  if (signsIn(was) !== signsIn(is)) return false;
  // 3.5 is not 35, 3:5 or 3. 5, and .5 is not 5.
  const both = (test: (gap: string) => boolean): boolean => test(was) && test(is);
  if (/\d$/.test(before) && /^\d/.test(after)) return was.replace(/\s+/g, " ") === is.replace(/\s+/g, " ");
  if (/^\d/.test(after) && !both((gap) => !/[.–—]$/.test(gap))) return was.at(-1) === is.at(-1);
  if (!before || !after || hasPause(was) === hasPause(is) || signsIn(was).includes('"')) return true;
  // A pause that comes or goes can regroup the words: 十，一个人; 不，是他; "I killed, Ivo".
  if ((NUMERAL.test(before) && NUMERAL.test(after)) || NEGATION.test(before)) return false;
  return !startsName || both((gap) => !/[,、]/.test(gap));
}

/**
 * Whether an edit changed only pauses, spacing, italics, the shape of quotation marks, and the capital that begins a
 * sentence. `names` are those that a comma may turn into someone who is spoken to.
 */
export function hasSameSense(old: string, fresh: string, names: string[] = []): boolean {
  const [was, is] = [piecesOf(old), piecesOf(fresh)];
  if (was.length !== is.length) return false;
  const lowered = (word: string): string => word.replace(/^./u, (letter) => letter.toLowerCase());
  const endsSentence = (gap = ""): boolean => /[.!?。\n]/.test(gap);
  return was.every((piece, at) => {
    const other = is[at] ?? "";
    if (piece === other) return true;
    if (at % 2 === 1)
      return lowered(piece) === lowered(other) && (at === 1 || endsSentence(was[at - 1]) || endsSentence(is[at - 1]));
    const ahead = was.slice(at + 1, at + 20).join("");
    const startsName = /^\p{Lu}/u.test(ahead) && !endsSentence(piece + other);
    const isNamed = startsName || names.some((name) => ahead.startsWith(name));
    return isSameGap([piece, other], was[at - 1] ?? "", was[at + 1] ?? "", isNamed);
  });
}
