import { isDeepStrictEqual } from "node:util";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { findDocument, putDocument } from "../../db/novels/documents.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { insertTake, listPendingTakes } from "../../db/runs/takes.js";
import { type CharterChange, changeOwnCharter, type OwnCharter } from "../../domain/planning/charter-edits.js";
import { changeNovel } from "../novels/change-novel.js";
import { workingTitle } from "../novels/create-novel.js";
import { discardTake } from "../takes/discard-take.js";
import { assertBaseVersion } from "./edit-document.js";
import { type FoundationView, viewFoundation } from "./foundation.js";

const KEY = { kind: "charter-edits", chapter: 0 } as const;

export type FoundationEdit = CharterChange & { premise?: string; baseVersion?: number };

/** Its plan and its draft are for the old viewpoint, so its checks would only send it back. The audit's mends keep theirs. */
async function restartChapter(tx: Db, novel: Novel): Promise<void> {
  for (const take of await listPendingTakes(tx, novel.id)) {
    const { kind, status, chapter, through, redoOf, redoAt } = take;
    if (kind !== "chapter" || status !== "open" || redoAt === "audit") continue;
    await discardTake(tx, take);
    if (redoAt) await insertTake(tx, novel, { kind, chapter, through, redoOf, redoAt });
  }
}

async function changePremise(tx: Db, novel: Novel, premise: string): Promise<void> {
  const isUntitled = !novel.brief.title && novel.title === workingTitle(novel.brief);
  const title = isUntitled ? workingTitle({ premise }) : novel.title;
  await updateNovel(tx, novel, { title, brief: { ...novel.brief, premise } });
}

/** Needs the novel's lock. */
export async function changeFoundation(tx: Db, novel: Novel, edit: FoundationEdit): Promise<void> {
  const { premise = novel.brief.premise, baseVersion, ...change } = edit;
  const current = await findDocument(tx, novel.id, KEY);
  assertBaseVersion(current, baseVersion);
  const { charter: before, isRetold } = current?.body ?? { charter: {}, isRetold: false };
  const charter = changeOwnCharter(before, change);
  const formerPremise = premise === novel.brief.premise ? undefined : novel.brief.premise;
  if (!formerPremise && isDeepStrictEqual(charter, before)) return;

  const made = (await findDocument(tx, novel.id, { kind: "charter", chapter: 0 }))?.body;
  const telling = (own: OwnCharter): unknown[] => [own.pointOfView ?? made?.pointOfView, own.tense ?? made?.tense];
  const retells = !isDeepStrictEqual(telling(before), telling(charter));
  if (retells) await restartChapter(tx, novel);
  if (formerPremise) await changePremise(tx, novel, premise);
  const body = { charter, formerPremise, isRetold: isRetold || (retells && novel.chaptersDone > 0) };
  await putDocument(tx, novel, KEY, body, BY_AUTHOR);
}

export function editFoundation(db: Db, novelId: string, edit: FoundationEdit): Promise<FoundationView> {
  return changeNovel(db, novelId, async (tx, novel) => {
    await changeFoundation(tx, novel, edit);
    return viewFoundation(tx, novel);
  });
}
