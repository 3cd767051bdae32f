// The studio bundles this file.
import { diffArrays } from "diff";

export interface Merged {
  text: string;
  /** Both changed the same words, and each one's paragraphs are there, mine first. */
  keptBoth: boolean;
}

/** Replaces the pieces from `from` to `to` of the base. */
interface Hunk {
  from: number;
  to: number;
  text: string;
  isMine: boolean;
}

const PARAGRAPHS = /\n+|[^\n]+/g;
/** With their gaps, which are all alike and so would match anywhere. */
const LINES = /[^\n]*\n+|[^\n]+/g;
const WORDS = /[\p{sc=Latin}\p{N}'’]+|[^]/gu;
/** Beyond this the text was rewritten, and counts as one change. */
const MOST_EDITS = 1000;

function hunksOf(base: string[], other: string[], isMine: boolean): Hunk[] {
  const parts = diffArrays(base, other, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ from: 0, to: base.length, text: other.join(""), isMine }];
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const to = added ? at : at + value.length;
    if (added || removed) {
      const [last, text] = [hunks.at(-1), added ? value.join("") : ""];
      if (last?.to === at) Object.assign(last, { to, text: last.text + text });
      else hunks.push({ from: at, to, text, isMine });
    }
    at = to;
  }
  return hunks;
}

type Texts = [base: string, mine: string, theirs: string];

/** Changes that overlap or touch are settled together. Null if `settle` cannot. */
function mergeBy(pieces: RegExp, texts: Texts, settle: (clash: Texts) => string | null): string | null {
  const [base = [], mine = [], theirs = []] = texts.map((text): string[] => text.match(pieces) ?? []);
  const hunks = [...hunksOf(base, mine, true), ...hunksOf(base, theirs, false)].sort((a, b) => a.from - b.from);
  const groups: { from: number; to: number; hunks: Hunk[] }[] = [];
  for (const hunk of hunks) {
    const last = groups.at(-1);
    if (last && hunk.from <= last.to)
      Object.assign(last, { to: Math.max(last.to, hunk.to), hunks: [...last.hunks, hunk] });
    else groups.push({ from: hunk.from, to: hunk.to, hunks: [hunk] });
  }
  const slice = (from: number, to?: number): string => base.slice(from, to).join("");
  let [merged, at] = ["", 0];
  for (const { from, to, hunks: own } of groups) {
    const side = (isMine: boolean): string => {
      const some = own.filter((hunk) => hunk.isMine === isMine);
      const changed = some.map((hunk, index) => slice(some[index - 1]?.to ?? from, hunk.from) + hunk.text);
      return changed.join("") + slice(some.at(-1)?.to ?? from, to);
    };
    const [was, ours, others] = [slice(from, to), side(true), side(false)];
    const settled = ours === was || ours === others ? others : others === was ? ours : settle([was, ours, others]);
    if (settled === null) return null;
    [merged, at] = [merged + slice(at, from) + settled, to];
  }
  return merged + slice(at);
}

/** `wider` is the paragraph `was` with others put before or after it, and `changed` is that paragraph reworded. */
function beside(was: string, changed: string, wider: string): string | null {
  if (!was || !changed || (was + changed).includes("\n")) return null;
  if (wider.startsWith(`${was}\n`)) return changed + wider.slice(was.length);
  return wider.endsWith(`\n${was}`) ? wider.slice(0, -was.length) + changed : null;
}

/** Takes two sets of changes to one text together, and drops no word that either added. */
export function mergeTexts(base: string, mine: string, theirs: string): Merged {
  let keptBoth = false;
  const text = mergeBy(PARAGRAPHS, [base, mine, theirs], (clash) => {
    const [was, ours, others] = clash;
    const merged = mergeBy(WORDS, clash, () => null) ?? beside(was, ours, others) ?? beside(was, others, ours);
    if (merged !== null) return merged;
    keptBoth = true;
    return ours + (/[^\n]$/.test(ours) && /^[^\n]/.test(others) ? "\n\n" : "") + others;
  });
  return { text: text ?? mine, keptBoth };
}

/** Where an offset of the base is in an edited text. What was added just there comes after it. Null if it was written over. */
export function placeIn(
  base: string,
  edited: string,
  at: number,
  [pieces, ...finer]: RegExp[] = [LINES, WORDS],
): number | null {
  if (!pieces) return null;
  const old = base.match(pieces) ?? [];
  let shift = 0;
  for (const hunk of hunksOf(old, edited.match(pieces) ?? [], true)) {
    const [from = 0, to = 0] = [hunk.from, hunk.to].map((count) => old.slice(0, count).join("").length);
    if (from >= at) break;
    if (to > at) {
      const within = placeIn(base.slice(from, to), hunk.text, at - from, finer);
      return within === null ? null : from + shift + within;
    }
    shift += hunk.text.length - (to - from);
  }
  return at + shift;
}
