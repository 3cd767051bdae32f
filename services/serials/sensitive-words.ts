import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { type Document, findDocument } from "../../db/novels/documents.js";
import { Refusal } from "../../domain/refusal.js";
import { LONGEST_SENSITIVE_WORD, MOST_SENSITIVE_WORDS, wordsInList } from "../../domain/text/sensitive-words.js";
import { clip } from "../../domain/text/strings.js";
import { readNovel } from "../novels/read-novel.js";
import { editDocument } from "../planning/edit-document.js";

// These are not red lines, which go into prompts and have the polisher rewrite what they hit.

const KEY = { kind: "sensitive-words", chapter: 0 } as const;

export const SensitiveWords = z
  .object({ words: z.array(z.string()), version: z.int().describe("0 while there has never been a list.") })
  .meta({ id: "SensitiveWords" });
export type SensitiveWords = z.infer<typeof SensitiveWords>;

const viewWords = (found?: Document<"sensitive-words">): SensitiveWords => ({
  words: found?.body.words ?? [],
  version: found?.version ?? 0,
});

export function readSensitiveWords(db: Db, novelId: string): Promise<SensitiveWords> {
  return readNovel(db, novelId, async (tx) => viewWords(await findDocument(tx, novelId, KEY)));
}

export async function editSensitiveWords(
  tx: Db,
  novelId: string,
  { list, baseVersion }: { list: string; baseVersion?: number },
): Promise<SensitiveWords> {
  const words = wordsInList(list);
  const long = words.find(({ length }) => length > LONGEST_SENSITIVE_WORD);
  if (long) {
    const word = clip(long, 30);
    const message = `"${word}" is over ${LONGEST_SENSITIVE_WORD} characters. Put each word on a line of its own.`;
    throw new Refusal("invalid", { code: "word-too-long", word }, message);
  }
  if (words.length > MOST_SENSITIVE_WORDS) {
    const message = `The list has ${words.length} words, and the most is ${MOST_SENSITIVE_WORDS}.`;
    throw new Refusal("invalid", { code: "too-many-words", most: MOST_SENSITIVE_WORDS }, message);
  }
  return viewWords(await editDocument(tx, novelId, { ...KEY, baseVersion, make: () => ({ words }) }));
}
