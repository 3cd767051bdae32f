import { z } from "zod";

const Lines = z.array(z.string().min(1)).default([]);

/** What a genre's readers expect. It informs the agents, and the author's own material outranks it. */
export const Genre = z.strictObject({
  /** A brief whose `genre` holds one of these gets the pack. */
  names: z.array(z.string().min(1)).min(1),
  tropes: Lines,
  ladders: z.array(z.strictObject({ name: z.string(), steps: z.array(z.string()).min(2) })).default([]),
  pacing: Lines,
  taboos: Lines,
  /** A prompt reaches the writer when the chapter's plan holds one of its cues. */
  scenes: z.array(z.strictObject({ cues: z.array(z.string().min(1)).min(1), prompt: z.string().min(1) })).default([]),
});
export type Genre = z.infer<typeof Genre>;
