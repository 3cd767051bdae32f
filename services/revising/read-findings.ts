import { z } from "zod";
import { type FindingRow, listFindings } from "../../db/chapters/findings.js";
import type { Db } from "../../db/connect.js";
import { Finding, FindingStatus } from "../../domain/checks/review.js";
import { type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { readNovel } from "../novels/read-novel.js";
import { placeFindings } from "./findings.js";

export const FindingView = Finding.extend({
  id: z.string(),
  chapter: z.int(),
  status: FindingStatus,
  outdated: z.boolean().describe("Its words, or the earlier ones that they contradict, are no longer in the book."),
  jobId: z.string().nullable(),
}).meta({ id: "ChapterFinding" });
export type FindingView = z.infer<typeof FindingView>;

export async function viewFinding(tx: Db, row: FindingRow): Promise<FindingView> {
  return FindingView.parse((await placeFindings(tx, row.novelId, [row]))[0]);
}

export function pageFindings(
  db: Db,
  novelId: string,
  query: PageRequest & { chapter?: number; status?: FindingStatus },
): Promise<Page<FindingView>> {
  return readNovel(db, novelId, async (tx) => {
    const page = await pageBySeq(query.limit, (limit) => listFindings(tx, novelId, { ...query, limit }));
    return { ...page, items: await placeFindings(tx, novelId, page.items) };
  });
}
