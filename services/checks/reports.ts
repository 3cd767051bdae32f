import { listLatestNames } from "../../db/bible/bible.js";
import { readTexts } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { findDocument, listDocuments } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { workAt, type WorkRow } from "../../db/runs/takes.js";
import { mineTics } from "../../domain/checks/red-lines/tics.js";
import type { Report } from "../../domain/checks/report.js";
import { LEAST_FOR_A_PROFILE, measureTraits, type Traits } from "../../domain/checks/traits.js";
import { materialText } from "../../domain/novels/brief.js";
import type { Work } from "../../domain/runs/documents.js";
import type { Prompts } from "../../settings/prompts.js";
import { readEntities } from "../bible/read-bible.js";
import { findEntityIds } from "../context/slice.js";
import { scannerFor } from "../novels/craft.js";

const TIC_CHAPTERS = 8;
const PROFILE_CHAPTERS = 3;

/** The book's measured style: that of the author's sample, or else of three chapters up to `asOf`: the first, or the last that were imported. */
export async function readProfile(
  db: Db,
  { id, brief, imported }: Novel,
  asOf: number,
): Promise<{ source: "sample" | "chapters"; traits: Traits } | null> {
  const sample = measureTraits(materialText(brief, "sample") ?? "", brief.language);
  if (sample.words >= LEAST_FOR_A_PROFILE) return { source: "sample", traits: sample };
  const last = Math.min(Math.max(imported, PROFILE_CHAPTERS), asOf);
  const texts = await readTexts(
    db,
    id,
    Array.from({ length: PROFILE_CHAPTERS }, (_, back) => last - back),
  );
  const traits = measureTraits([...texts.values()].join("\n\n"), brief.language);
  return traits.words >= LEAST_FOR_A_PROFILE ? { source: "chapters", traits } : null;
}

/** Measures a chapter as it enters the book. `rows` is the take's work, up to the round that is kept. */
export async function reportOn(
  db: Db,
  prompts: Prompts,
  novel: Novel,
  chapter: number,
  text: string,
  rows: WorkRow[],
): Promise<Report> {
  const { language } = novel.brief;
  const before = await readTexts(
    db,
    novel.id,
    Array.from({ length: TIC_CHAPTERS - 1 }, (_, back) => chapter - back - 1),
  );
  const moment = { novelId: novel.id, asOf: chapter };
  const latest = await listLatestNames(db, moment, 300);
  const { entities } = await readEntities(db, moment, await findEntityIds(db, moment, text, []));
  const names = [...latest.map(({ name }) => name), ...entities.flatMap(({ name, aliases }) => [name, ...aliases])];
  const recent = [...before].sort(([a], [b]) => a - b).map(([, own]) => own);
  const { judgement, critique, summary } = workAt(rows);
  const told = await listDocuments(db, novel.id, "chapter-summary", { from: chapter - TIC_CHAPTERS + 1, to: chapter });
  const plot = [novel.brief.premise, summary?.rolling.text ?? "", ...told.map(({ body }) => body.text)];
  const lapses = rows
    .flatMap(({ kind, body }) => (kind === "judgement" ? (body as Work["judgement"]).findings : []))
    .filter(({ by, rule, start }) => by === "checker" && rule === "character" && start !== null);
  return {
    traits: measureTraits(text, language),
    redLines: scannerFor(prompts, language, novel.craft)(text).perThousand,
    tics: mineTics([...recent, text], language, names, plot),
    score: judgement?.score ?? null,
    consistency: judgement?.consistency ?? null,
    // An edit seldom changes what the editor saw, and the audit would take missing marks for a fault.
    marks: critique?.marks ?? (await findDocument(db, novel.id, { kind: "report", chapter }))?.body.marks ?? null,
    notes: critique?.notes,
    lapses: [...new Set(lapses.map(({ message }) => message))].slice(-3),
  };
}
