import { z } from "zod";

export const MAX_CHAPTERS = 5000;
export const ChapterNumber = z.int().min(1).max(MAX_CHAPTERS);

/** In characters. */
export const LONGEST_CHAPTER = 300_000;
