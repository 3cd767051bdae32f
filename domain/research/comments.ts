import { z } from "zod";
import { line, list } from "../calls/reply-fields.js";

export interface Comment {
  number: number;
  /** As the list gives it. */
  chapter: string;
  text: string;
}

export const Digest = z.object({
  suggestions: list(z.object({ readers: line(300), direction: line(300), comments: list(z.int(), 1, 12) }), 0, 8),
});
export type Digest = z.infer<typeof Digest>;

export interface Suggestion {
  /** What readers say. */
  readers: string;
  /** Worded to be sent as an override, if the author agrees. */
  direction: string;
  cites: Comment[];
}

const BATCH = { comments: 150, characters: 15_000 };

export function batchesOf(comments: Comment[]): Comment[][] {
  const batches: Comment[][] = [];
  let size = Infinity;
  for (const comment of comments) {
    if (size > BATCH.characters || batches.at(-1)?.length === BATCH.comments) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)?.push(comment);
    size += comment.text.length;
  }
  return batches;
}

/** A call for each batch, and one more to bring several together. */
export function stepsFor(comments: Comment[]): number {
  const { length } = batchesOf(comments);
  return length > 1 ? length + 1 : 1;
}
