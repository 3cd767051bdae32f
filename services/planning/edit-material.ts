import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { listTakeCalls } from "../../db/calls/calls.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { findDocument, putDocument } from "../../db/novels/documents.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { listPendingTakes, readClock } from "../../db/runs/takes.js";
import { Material, type MaterialEdit, materialText } from "../../domain/novels/brief.js";
import { AuthorSecrets, listSecrets } from "../../domain/planning/author-secrets.js";
import { linesOf } from "../../domain/planning/cast-sheet.js";
import type { TakeKind } from "../../domain/runs/steps.js";
import { readSoon } from "../chapters/outdate-summaries.js";
import { changeNovel } from "../novels/change-novel.js";
import { assertInLibrary } from "../novels/locks.js";
import { CAST_SHEET, hasUnreadCast, isSteered, MATERIAL } from "../novels/material.js";
import { discardTake } from "../takes/discard-take.js";

const Part = Material.shape.notes.unwrap().nullable();

export const MaterialView = z
  .object({
    characters: Part,
    outline: Part,
    notes: Part,
    sample: Part,
    avoid: Part,
    secrets: AuthorSecrets,
    castIsUnread: z.boolean().describe("The cast sheet has changes that are not yet in the bible."),
    willReplot: z.boolean().describe("The coming chapters are plotted again before the next is begun."),
  })
  .meta({ id: "Material" });
export type MaterialView = z.infer<typeof MaterialView>;

export async function viewMaterial(db: Db, novel: Novel): Promise<MaterialView> {
  const edited = await findDocument(db, novel.id, MATERIAL);
  const { characters = null, outline = null, notes = null, sample = null, avoid = null } = novel.brief.material;
  return {
    characters,
    outline,
    notes,
    sample,
    avoid,
    secrets: edited?.body.secrets ?? [],
    castIsUnread: await hasUnreadCast(db, novel),
    willReplot: await isSteered(db, novel.id),
  };
}

async function discardOpen(tx: Db, novel: Novel, kind: TakeKind): Promise<void> {
  for (const take of await listPendingTakes(tx, novel.id))
    if (take.kind === kind && take.status === "open") await discardTake(tx, take);
}

/** A plotter that has yet to begin will read the new material anyway. */
async function hasPlotterBegun(tx: Db, novel: Novel): Promise<boolean> {
  if (await findDocument(tx, novel.id, { kind: "plot", chapter: 0 })) return true;
  const founding = (await listPendingTakes(tx, novel.id)).find(({ kind }) => kind === "foundation");
  return founding !== undefined && (await listTakeCalls(tx, founding.id)).some(({ agent }) => agent === "plotter");
}

async function rereadCast(tx: Db, novel: Novel): Promise<void> {
  await discardOpen(tx, novel, "cast-sheet");
  if (!(await findDocument(tx, novel.id, CAST_SHEET)))
    await putDocument(tx, novel, CAST_SHEET, { lines: [], people: [] }, BY_AUTHOR);
  await readSoon(tx, novel);
}

/** It counts from the next step, so no draft in progress is checked a second time for it. */
export function editMaterial(
  db: Db,
  novelId: string,
  { replot = true, secrets: given, ...parts }: MaterialEdit,
): Promise<MaterialView> {
  return changeNovel(db, novelId, async (tx, novel) => {
    assertInLibrary(novel);
    const current = await findDocument(tx, novelId, MATERIAL);
    const { brief } = novel;
    const before = current?.body.secrets ?? [];
    const secrets = given === undefined ? before : given || [];
    const material: Material = Object.fromEntries(
      Object.entries({ ...brief.material, ...parts }).filter(([, value]) => value?.length),
    );
    if (isDeepStrictEqual([material, secrets], [brief.material, before])) return viewMaterial(tx, novel);

    await updateNovel(tx, novel, { brief: { ...brief, material } });
    const changes = (part: keyof Material): boolean =>
      !isDeepStrictEqual(linesOf(materialText(brief, part)), linesOf(materialText(novel.brief, part)));
    const steers =
      replot &&
      (changes("outline") || !isDeepStrictEqual(listSecrets(secrets), listSecrets(before))) &&
      (await hasPlotterBegun(tx, novel));
    if (steers) await discardOpen(tx, novel, "arc");
    const steeredAt = steers ? await readClock(tx) : (current?.body.steeredAt ?? null);
    await putDocument(tx, novel, MATERIAL, { secrets, steeredAt, former: brief.material }, BY_AUTHOR);
    if (changes("characters")) await rereadCast(tx, novel);
    return viewMaterial(tx, novel);
  });
}
