import { listContents } from "../../db/chapters/contents.js";
import type { Db } from "../../db/connect.js";
import { Refusal } from "../../domain/refusal.js";

/** Nobody can be asked for consent over Temporal, which cannot even say who sent a signal. */
export async function assertSignalMayReplace(db: Db, novelId: string, chapters: number[]): Promise<void> {
  if (chapters.length === 0) return;
  const own = (await listContents(db, novelId)).find((one) => one.hasOwnWords && chapters.includes(one.number));
  if (!own) return;
  const heading = `${own.label} ${own.title}`.trim();
  const detail = `A signal may not replace the author's own words in "${heading}". Use the studio, the command line or HTTP.`;
  throw new Refusal("invalid", "not-by-signal", detail);
}
