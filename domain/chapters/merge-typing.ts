// The studio bundles this file.
import { type Merged, mergeTexts } from "../text/merge.js";
import type { Typing } from "./drafts.js";

type Words = Pick<Typing, "title" | "text">;

const linesOf = ({ text }: Words): string => text.replace(/\r\n?/g, "\n");

export function mergeTyping(base: Words, mine: Words, theirs: Words): Words & Merged {
  return {
    ...mergeTexts(linesOf(base), linesOf(mine), linesOf(theirs)),
    title: mine.title === base.title ? theirs.title : mine.title,
  };
}
