import type { ChapterVersion } from "../../db/chapters/chapters.js";
import { deleteDrafts, findDraft, placeDraft } from "../../db/chapters/drafts.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { hasSameWords } from "../../domain/chapters/drafts.js";

/**
 * A draft ends when its words become a version. Any other version leaves it as it is, for its author to merge.
 * `isNext` says that this is the chapter after the last, and not one that was inserted or brought back there.
 */
export async function followDraft(tx: Db, novel: Novel, added: ChapterVersion, isNext: boolean): Promise<void> {
  const own = await findDraft(tx, novel.id, added.serial);
  const next = isNext ? await findDraft(tx, novel.id, null) : undefined;
  // A chapter that is written anew after a rewind may get the id of the one that went.
  const isOutdated = own && isNext && (next || added.via !== "restore");
  if (isOutdated) await placeDraft(tx, own.id, { setAside: "rewound" });
  const draft = isOutdated ? next : (next ?? own);
  if (!draft) return;
  if (hasSameWords({ ...draft, title: draft.title || added.title }, added)) await deleteDrafts(tx, [draft.id]);
  else if (draft === next) await placeDraft(tx, draft.id, { serial: added.serial });
}
