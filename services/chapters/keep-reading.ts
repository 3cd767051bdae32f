import { readStrikes } from "../../db/bible/entries.js";
import type { ChapterVersion, NewChapter } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { carryDocument, findDocument } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { entitiesNamedBy } from "../../domain/bible/changes.js";
import { measureTraits } from "../../domain/checks/traits.js";
import { relocated } from "../../domain/revising/revising.js";
import { findQuote } from "../../domain/text/quotes.js";
import { hasSameSense } from "../../domain/text/same-sense.js";
import type { Prompts } from "../../settings/prompts.js";
import { foldBible, idMovesOf, idOfChange } from "../bible/fold.js";
import { moveDecisions } from "../bible/move-decisions.js";
import { scannerFor } from "../novels/craft.js";
import { addChapter } from "./add-chapter.js";

export function changesNoFact({ text: old, extraction }: ChapterVersion, text: string): boolean {
  return hasSameSense(
    old,
    text,
    extraction?.changes.flatMap(({ change }) => entitiesNamedBy(change)),
  );
}

function requoted<Quoting extends object>(change: Quoting, text: string): Quoting {
  const span = "quote" in change && typeof change.quote === "string" && findQuote(text, change.quote);
  if (!span) return change;
  const quote = text.slice(span.start, span.end);
  // Words that the bible keeps verbatim are their own quote.
  return { ...change, quote, ...("value" in change && change.value === change.quote && { value: quote }) };
}

/** The audit counts dashes and the like from the report, and not from the text. */
async function remeasure(tx: Db, prompts: Prompts, novel: Novel, { number, text }: ChapterVersion): Promise<void> {
  const { language } = novel.brief;
  const report = await findDocument(tx, novel.id, { kind: "report", chapter: number });
  if (!report) return;
  const redLines = scannerFor(prompts, language, novel.craft)(text).perThousand;
  await carryDocument(tx, novel, report, { ...report.body, traits: measureTraits(text, language), redLines });
}

/**
 * Saves a version in which no fact can have changed. It keeps the reading, whose quotes follow the new text. The story's
 * revision stays, so nothing is read or checked again.
 */
export async function saveWithSameReading(
  tx: Db,
  prompts: Prompts,
  novel: Novel,
  { extraction: old, serial, takeId, findings, text: oldText }: ChapterVersion,
  edit: Pick<NewChapter, "number" | "title" | "text" | "author" | "via">,
): Promise<void> {
  const { number, text } = edit;
  const added = await addChapter(tx, novel, {
    ...edit,
    takeId,
    findings: findings.flatMap((finding) => relocated(finding, text) ?? []),
    extraction: old && { ...old, changes: old.changes.map((one) => ({ ...one, change: requoted(one.change, text) })) },
  });
  if (!old || text === oldText) return;
  await remeasure(tx, prompts, novel, added);

  const moves = new Map(
    old.changes.flatMap(({ change }) => {
      const [was, is] = [idOfChange(novel.id, serial, change), idOfChange(novel.id, serial, requoted(change, text))];
      return was === is ? [] : idMovesOf(novel.id, change, [was, is]);
    }),
  );
  if (moves.size === 0) return;
  await moveDecisions(tx, novel, await readStrikes(tx, novel.id), moves, (change) => requoted(change, text));
  await foldBible(tx, novel, number);
}
