import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { Refusal } from "../../domain/refusal.js";
import { findOnlyQuote, spliced } from "../../domain/text/quotes.js";
import { assertEditable, saveVersion } from "../chapters/edit-chapter.js";
import { latestTyping, offersAfter, targetAt, writeDraft } from "../drafts/working-copy.js";

/** Where the author has typing that is not yet a version, the change goes into that. */
export async function replacePassage(
  tx: Db,
  novel: Novel,
  number: number,
  passage: { quote: string; text: string },
): Promise<void> {
  await assertEditable(tx, novel, number, undefined);
  const target = await targetAt(tx, novel, number);
  const { title, text: old, baseVersion } = await latestTyping(tx, novel, target);
  const span = findOnlyQuote(old, passage.quote);
  if (!span) throw new Refusal("conflict", "quote-not-found", "The words that it replaces have changed since.");
  const text = spliced(old, [{ ...span, text: passage.text }]);
  if (target.draft) {
    const offers = await offersAfter(tx, novel, target, text);
    await writeDraft(tx, novel, target, { title, text, baseVersion, writer: "proposal", offers });
  } else
    await saveVersion(tx, novel, {
      number,
      title,
      text,
      author: "model",
      via: "revision",
      findings: [],
      extraction: null,
    });
}
