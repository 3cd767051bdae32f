import { z } from "zod";
import { listEntriesFrom } from "../../db/bible/entries.js";
import { listFindings } from "../../db/chapters/findings.js";
import type { Db } from "../../db/connect.js";
import { listDocuments } from "../../db/novels/documents.js";
import { listOverrides } from "../../db/runs/overrides.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { readNovel } from "../novels/read-novel.js";
import { assertWritten, listDatedAfter, plotAfterCut } from "./cut-back.js";

export const RewindPreview = z
  .object({
    plot: z
      .enum(["stays", "earlier", "gone"])
      .describe("When it is `gone`, so is the foundation: conception, charter, world, cast and style."),
    outlines: z.array(z.int()).describe("The chapters whose outline goes. The author's own stay."),
    entities: z.array(z.string()).describe("The names that leave the bible."),
    cards: z.array(z.string()).describe("Main characters whose card came with a foundation that goes."),
    ownEntries: z.array(z.string()).describe("The author's entries that are dated to those chapters."),
    ownPlans: z.array(z.int()).describe("The chapters whose plan the author wrote."),
    ownNotes: z.int().describe("The author's notes on passages."),
    overrides: z.array(z.string()).describe("These stay, and steer those chapters when they are written again."),
  })
  .describe("What a rewind takes besides the chapters, and the facts, summaries and plans that came of them.");
type RewindPreview = z.infer<typeof RewindPreview>;

export function previewRewind(db: Db, novelId: string, last: number): Promise<RewindPreview> {
  return readNovel(db, novelId, async (tx, novel) => {
    assertWritten(novel, last, "toChapter");
    const gone = { from: last + 1, to: novel.chaptersDone };
    const plot = await plotAfterCut(tx, novel, last);
    const outlines = await listDocuments(tx, novelId, "outline", { from: last + 1, to: MAX_CHAPTERS });
    const dated = await listDatedAfter(tx, novel, last);
    const entities = [
      ...(plot === "gone" ? await listEntriesFrom(tx, novelId, ["foundation"], 0, ["entities"]) : []),
      ...(await listEntriesFrom(tx, novelId, ["chapter"], last + 1, ["entities"], MAX_CHAPTERS)),
      ...dated,
    ].flatMap((entry) => (entry.table === "entities" ? entry.row : []));
    const findings = await listFindings(tx, novelId, {});
    return {
      plot: !plot ? "stays" : plot === "gone" ? plot : "earlier",
      outlines: outlines.filter(({ maker }) => maker !== "author").map(({ chapter }) => chapter),
      entities: entities.filter(({ source }) => source !== "foundation").map(({ name }) => name),
      cards: entities.filter(({ source, card }) => source === "foundation" && card).map(({ name }) => name),
      ownEntries: dated
        .filter(({ table, row }) => row.source === "author" && table !== "names")
        .map(({ row }) => row.gist),
      ownPlans: (await listDocuments(tx, novelId, "plan", gone))
        .filter(({ maker }) => maker === "author")
        .map(({ chapter }) => chapter),
      ownNotes: findings.filter(({ chapter, finding }) => chapter > last && finding.by === "author").length,
      overrides: (await listOverrides(tx, novelId, gone))
        .filter(({ text, toChapter }) => text && toChapter !== null && toChapter <= gone.to)
        .map(({ text }) => text),
    };
  });
}
