import { z } from "zod";
import { listChapters } from "../../db/chapters/chapters.js";
import { listDrafts } from "../../db/chapters/drafts.js";
import type { Db } from "../../db/connect.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import { idOfChapter } from "../../domain/bible/ids.js";
import { LONGEST_CHAPTER } from "../../domain/chapter-number.js";
import type { WordsBy } from "../../domain/chapters/drafts.js";
import { badField } from "../../domain/refusal.js";
import { excerptsOf, replaceAll, type Sought } from "../../domain/text/replace.js";
import { assertInLibrary } from "../novels/locks.js";
import { readNovel } from "../novels/read-novel.js";
import { latestTyping, offersAfter, strandedBy, type Target, writeDraft } from "./working-copy.js";

const BATCH = 100;
const MOST_EXCERPTS = 5;

export const Matches = z.object({
  chapters: z.array(
    z.object({
      id: z.string().describe("`next` for the draft of the chapter after the last."),
      number: z.int(),
      label: z.string(),
      title: z.string(),
      count: z.int(),
      locked: z.boolean().describe("It is released, and so is left as it is."),
      excerpts: z.array(z.object({ before: z.string(), found: z.string(), after: z.string() })),
    }),
  ),
});
export type Matches = z.infer<typeof Matches>;
type Match = Matches["chapters"][number];

async function* everyTarget(db: Db, novel: Novel): AsyncGenerator<Target> {
  const drafts = new Map((await listDrafts(db, novel.id)).flatMap((one) => (one.setAside ? [] : [[one.serial, one]])));
  for (let from = 1; from <= novel.chaptersDone; from += BATCH)
    for (const current of await listChapters(db, novel.id, from, BATCH))
      yield { serial: current.serial, current, draft: drafts.get(current.serial) };
  yield { serial: null, current: undefined, draft: drafts.get(null) };
}

async function* everyMatch(db: Db, novel: Novel, sought: Sought): AsyncGenerator<[Match, Target]> {
  for await (const target of everyTarget(db, novel)) {
    const { current, draft } = target;
    const { text, title } = await latestTyping(db, novel, target);
    const excerpts = excerptsOf(text, sought);
    if (excerpts.length === 0) continue;
    const match = {
      id: current ? idOfChapter(novel.id, current.serial) : "next",
      number: current?.number ?? novel.chaptersDone + 1,
      label: (current ?? draft)?.label ?? "",
      title,
      count: excerpts.length,
      locked: strandedBy(novel, target) !== null,
      excerpts: excerpts.slice(0, MOST_EXCERPTS),
    };
    yield [match, target];
  }
}

/** Looks in each chapter's draft, or else its current version. */
export function findInBook(db: Db, novelId: string, sought: Sought): Promise<Matches> {
  return readNovel(db, novelId, async (tx, novel) => {
    const chapters = [];
    for await (const [match] of everyMatch(tx, novel, sought)) chapters.push(match);
    return { chapters };
  });
}

export interface Replacement extends Sought {
  replacement: string;
  chapterIds?: string[];
  author?: WordsBy;
}

/** It is typing like any other: each chapter that it changes gets a draft. Released ones are listed and left. */
export function replaceInBook(
  db: Db,
  novelId: string,
  { replacement, chapterIds, author, ...sought }: Replacement,
): Promise<Matches> {
  return withNovel(db, novelId, async (tx, novel) => {
    assertInLibrary(novel);
    const chapters = [];
    for await (const [match, target] of everyMatch(tx, novel, sought)) {
      if (chapterIds && !chapterIds.includes(match.id)) continue;
      chapters.push(match);
      if (match.locked) continue;
      const { title, baseVersion, text: old } = await latestTyping(tx, novel, target);
      const text = replaceAll(old, sought, replacement);
      if (text.length > LONGEST_CHAPTER) throw badField("replacement", `would make chapter ${match.number} too long`);
      const offers = author === "model" ? await offersAfter(tx, novel, target, text) : undefined;
      await writeDraft(tx, novel, target, { title, text, baseVersion, writer: "replace", offers });
    }
    return { chapters };
  });
}
