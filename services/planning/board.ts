import { z } from "zod";
import { listOpenings } from "../../db/chapters/contents.js";
import type { Db } from "../../db/connect.js";
import { readCardIds } from "../../db/novels/cards.js";
import { type Document, type DocumentKind, readRanges } from "../../db/novels/documents.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { Plan } from "../../domain/planning/plan.js";
import { withoutMarks } from "../../domain/text/marks.js";
import { oneLine } from "../../domain/text/strings.js";
import { Contents, readContents } from "../chapters/read-chapters.js";
import { readNumbering } from "../novels/imported-book.js";
import { readNovel } from "../novels/read-novel.js";
import { OutlineView, viewOutline } from "./outlines.js";
import { findPlan, openTakeOf } from "./read-document.js";

const WrittenCard = Contents.shape.chapters.element
  .pick({ id: true, number: true, label: true, title: true, words: true })
  .extend({
    summary: z.object({ text: z.string(), version: z.int() }).nullable().describe("Null until the chapter is read."),
    opening: z.string().describe("The first words of its text."),
  });

const ComingCard = z.object({
  ...OutlineView.shape,
  id: z.string().describe("No edit or move changes it."),
  label: z.string(),
  hasOwnPlan: z.boolean().describe("The author has given the chapter a plan, which outranks its outline."),
});

export const Board = z
  .object({
    written: z.array(WrittenCard),
    coming: z.array(ComingCard).describe("In order. A chapter that has no outline is left out."),
    volumes: Contents.shape.volumes,
    next: z.int().describe("The first chapter that is not written."),
    nextPlan: Plan.nullable(),
    isUnderWay: z.boolean().describe("The agents have begun that one."),
  })
  .meta({ id: "Board" });
export type Board = z.infer<typeof Board>;

function byChapter<Kind extends DocumentKind>(documents: Document<Kind>[]): Map<number, Document<Kind>> {
  return new Map(documents.map((document) => [document.chapter, document]));
}

/** The `last` written chapters as they turned out, and all the coming ones as they are outlined. */
export function readBoard(db: Db, novelId: string, last: number): Promise<Board> {
  return readNovel(db, novelId, async (tx, novel) => {
    const next = novel.chaptersDone + 1;
    const first = Math.max(1, next - last);
    const ranges = await readRanges(tx, novelId, [
      { kind: "chapter-summary", from: first, to: novel.chaptersDone },
      { kind: "outline", from: next, to: MAX_CHAPTERS },
      { kind: "plan", from: next, to: MAX_CHAPTERS },
    ]);
    const [summaries, plans] = [byChapter(ranges("chapter-summary")), byChapter(ranges("plan"))];
    const openings = await listOpenings(tx, novelId, first);
    const [ids, numbering] = [await readCardIds(tx, novelId, next), await readNumbering(tx, novel)];
    const { chapters, volumes } = await readContents(tx, novelId);
    return {
      volumes,
      next,
      nextPlan: (await findPlan(tx, novelId, next))?.body ?? null,
      written: chapters.slice(first - 1).map((row) => {
        const summary = summaries.get(row.number);
        return {
          ...row,
          summary: summary ? { text: summary.body.text, version: summary.version } : null,
          opening: oneLine(withoutMarks(openings.get(row.number) ?? "")),
        };
      }),
      coming: ranges("outline").map((outline) => ({
        ...viewOutline(outline),
        id: ids.get(outline.chapter) ?? "",
        label: numbering.heading(outline.chapter),
        hasOwnPlan: plans.get(outline.chapter)?.maker === "author",
      })),
      isUnderWay: (await openTakeOf(tx, novelId, next)) !== undefined,
    };
  });
}
