import { type Db, inSnapshot } from "../db/connect.js";
import { getNovel, type Novel } from "../db/novels.js";

/** Reads the novel that a request names, at one moment of the database. */
export function readNovel<Result>(
  db: Db,
  request: { params: { id: string } },
  read: (tx: Db, novel: Novel) => Promise<Result>,
): Promise<Result> {
  return inSnapshot(db, async (tx) => read(tx, await getNovel(tx, request.params.id)));
}
