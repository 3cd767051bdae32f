import type { Selectable } from "kysely";
import type { Db } from "../connect.js";
import type { Tables } from "../tables.js";

export type Cover = Pick<Selectable<Tables["covers"]>, "brief" | "art">;

export async function insertCover(tx: Db, novelId: string, cover: Cover): Promise<void> {
  await tx
    .insertInto("covers")
    .values({ ...cover, novelId, brief: cover.brief && JSON.stringify(cover.brief) })
    .execute();
}

export function findCover(db: Db, novelId: string): Promise<Cover | undefined> {
  return db
    .selectFrom("covers")
    .select(["brief", "art"])
    .where("novelId", "=", novelId)
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
}
