import { BY_AUTHOR } from "../db/change-log.js";
import type { Db } from "../db/connect.js";
import { putDocument } from "../db/documents.js";
import { findJob, type JobRow } from "../db/jobs.js";
import type { Novel } from "../db/novels.js";
import type { Brief } from "../story/brief.js";
import { BORROWED } from "../story/guards/borrowed.js";
import type { Objection } from "../story/objection.js";
import type { Override } from "../story/overrides.js";
import { Refusal } from "../story/refusal.js";
import { type CitedStudy, namesUsed } from "../story/study.js";
import type { Story } from "./context/story.js";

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

/** The reference book's names, less those that the author has used: fan fiction and history have every right to them. */
export function namesOffLimits(
  study: CitedStudy | undefined,
  brief: Brief,
  overrides: Override[],
  entities: { name: string; source?: string }[],
): string[] {
  if (!study) return [];
  const { avoid: _avoid, ...material } = brief.material;
  const authors = entities.filter(({ source }) => source === "author").map(({ name }) => name);
  const said = [brief.premise, brief.title, Object.values(material), overrides.map(({ require }) => require), authors]
    .flat(2)
    .join("\n");
  return study.names.filter((name) => namesUsed(said, [name]).length === 0);
}

/** Caught at the foundation, a borrowed name does not block every chapter after it. */
export function objectionsToBorrowing(
  named: { name: string; aliases?: string[] }[],
  { foundation, brief, overrides, bible }: Story,
): Objection[] {
  const text = named.flatMap(({ name, aliases = [] }) => [name, ...aliases]).join(", ");
  return namesUsed(text, namesOffLimits(foundation.study, brief, overrides, bible.entities)).map((name) => ({
    fails: "own-names",
    message: BORROWED[brief.language].name(name),
  }));
}
