import { type Db, inSnapshot } from "../../db/connect.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";

/** Reads from a novel at one moment of the database. */
export function readNovel<Result>(
  db: Db,
  id: string,
  read: (tx: Db, novel: Novel) => Promise<Result>,
): Promise<Result> {
  return inSnapshot(db, async (tx) => read(tx, await getNovel(tx, id)));
}

export function loadNovel(db: Db, id: string): Promise<Novel> {
  return getNovel(db, id);
}
