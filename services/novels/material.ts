import { isDeepStrictEqual } from "node:util";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { findDocument, putDocument } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { hasPlottedSince } from "../../db/runs/takes.js";
import { materialText } from "../../domain/novels/brief.js";
import type { AuthorSecrets } from "../../domain/planning/author-secrets.js";
import { linesOf } from "../../domain/planning/cast-sheet.js";

export const MATERIAL = { kind: "material", chapter: 0 } as const;
export const CAST_SHEET = { kind: "cast-sheet", chapter: 0 } as const;

/** Whether the cast sheet has lines that are not yet in the bible, or has lost some that are. */
export async function hasUnreadCast(db: Db, { id, brief }: Novel): Promise<boolean> {
  const read = await findDocument(db, id, CAST_SHEET);
  return read !== undefined && !isDeepStrictEqual(read.body.lines, linesOf(materialText(brief, "characters")));
}

/** Whether the author's outline or secrets have changed since the coming chapters were outlined. */
export async function isSteered(db: Db, novelId: string): Promise<boolean> {
  const steeredAt = (await findDocument(db, novelId, MATERIAL))?.body.steeredAt;
  return steeredAt ? !(await hasPlottedSince(db, novelId, steeredAt)) : false;
}

export async function putFirstSecrets(tx: Db, novel: Novel, secrets: AuthorSecrets): Promise<void> {
  await putDocument(tx, novel, MATERIAL, { secrets, steeredAt: null, former: {} }, BY_AUTHOR);
}

/** A plot that the author has edited stays, and only the outlines are made again. */
export async function isPlotOutdated(db: Db, novelId: string): Promise<boolean> {
  if (!(await isSteered(db, novelId))) return false;
  return (await findDocument(db, novelId, { kind: "plot", chapter: 0 }))?.maker !== "author";
}
