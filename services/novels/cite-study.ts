import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { putDocument } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { findJob, type JobRow } from "../../db/runs/jobs.js";
import { Refusal } from "../../domain/refusal.js";

function unusable(message: string): Refusal {
  return new Refusal("invalid", "unusable-study", `\`study\` ${message}.`, [{ path: "study", message }]);
}

/** Gives a new novel its own copy of what a study teaches. */
export async function citeStudy(tx: Db, novel: Novel, id: string): Promise<void> {
  const found = await findJob(tx, id);
  if (found?.kind !== "study") throw unusable("must be the id of a study. GET /jobs?kind=study lists them");
  const { result, rehearsal, novelId: reference } = found as JobRow<"study">;
  if (!result) throw unusable("is not finished. Wait until its job is completed");
  if (rehearsal && !novel.rehearsal) throw unusable("is a rehearsal's filler, so only a rehearsal can cite it");
  const { lessons, traits, names } = result;
  await putDocument(
    tx,
    novel,
    { kind: "study", chapter: 0 },
    { reference, lessons, traits, names },
    { ...BY_AUTHOR, maker: "analyst" },
  );
}
