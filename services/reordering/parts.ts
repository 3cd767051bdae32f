import type { ChapterVersion } from "../../db/chapters/chapters.js";
import { listContents } from "../../db/chapters/contents.js";
import type { Db } from "../../db/connect.js";
import type { Finding } from "../../domain/checks/review.js";
import { relocated } from "../../domain/revising/revising.js";

export function findingsIn({ findings }: ChapterVersion, text: string): Finding[] {
  return findings.flatMap((finding) => relocated(finding, text) ?? []);
}

/** A chapter that holds any of the author's own words stays protected as theirs. */
export async function authorOf(tx: Db, novelId: string, numbers: number[]): Promise<"author" | "model"> {
  const contents = await listContents(tx, novelId);
  return contents.some(({ number, hasOwnWords }) => hasOwnWords && numbers.includes(number)) ? "author" : "model";
}
