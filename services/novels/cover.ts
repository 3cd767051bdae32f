import type { Db } from "../../db/connect.js";
import { findCover, insertCover } from "../../db/novels/covers.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";
import type { CoverBrief } from "../../domain/novels/cover.js";
import { type COVER_SIZES, defaultStyle, drawCover } from "../../manuscript/cover/draw-cover.js";

export type CoverSize = keyof typeof COVER_SIZES;

export async function coverOf(db: Db, novel: Novel, size: CoverSize, fontFolders: string[]): Promise<Uint8Array> {
  const { brief = null, art = null } = (await findCover(db, novel.id)) ?? {};
  const { language, traditional } = novel.brief;
  const { title, author, rehearsal } = novel;
  return drawCover({ title, author, language, traditional, brief, art, rehearsal }, size, fontFolders);
}

export async function readCoverDesign(db: Db, { id, title }: Novel): Promise<Omit<CoverBrief, "scene">> {
  const { palette, motif, tagline } = (await findCover(db, id))?.brief ?? { ...defaultStyle(title), tagline: "" };
  return { palette, motif, tagline };
}

export async function chooseCover(tx: Db, novelId: string, design: Omit<CoverBrief, "scene">): Promise<void> {
  await getNovel(tx, novelId);
  await insertCover(tx, novelId, { brief: { ...design, scene: "" }, art: null });
}
