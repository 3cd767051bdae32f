import { z } from "zod";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { mapPage, type Page, type PageRequest } from "../../domain/page.js";
import { Plan } from "../../domain/planning/plan.js";
import { readNovel } from "../novels/read-novel.js";
import { assertInBook, editDocument } from "./edit-document.js";
import { findPlan, noDocument, pageDocumentVersions, Versioned, viewVersion } from "./read-document.js";

export const PlanView = Versioned.extend({ chapter: z.int(), plan: Plan }).meta({ id: "ChapterPlan" });

function viewPlan(document: NonNullable<Awaited<ReturnType<typeof findPlan>>>): z.infer<typeof PlanView> {
  return { ...viewVersion(document), chapter: document.chapter, plan: document.body };
}

export function readPlan(db: Db, novelId: string, chapter: number): Promise<z.infer<typeof PlanView>> {
  return readNovel(db, novelId, async (tx) => {
    const found = await findPlan(tx, novelId, chapter);
    if (!found) throw noDocument({ kind: "plan", chapter });
    return viewPlan(found);
  });
}

export async function editPlan(
  db: Db,
  novelId: string,
  chapter: number,
  { plan, baseVersion }: { plan: Plan; baseVersion?: number },
): Promise<z.infer<typeof PlanView>> {
  function make(_current: unknown, novel: Novel): Plan {
    // The author may write the next chapter by hand, wherever the agents are to stop.
    if (chapter !== novel.chaptersDone + 1) assertInBook(novel, chapter);
    return plan;
  }
  return viewPlan(await editDocument(db, novelId, { kind: "plan", chapter, baseVersion, make }));
}

export async function pagePlanVersions(
  db: Db,
  novelId: string,
  chapter: number,
  page: PageRequest,
): Promise<Page<z.infer<typeof PlanView>>> {
  return mapPage(await pageDocumentVersions(db, novelId, { kind: "plan", chapter }, page), viewPlan);
}
