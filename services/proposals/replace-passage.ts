import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { Refusal } from "../../domain/refusal.js";
import { findOnlyQuote, spliced } from "../../domain/text/quotes.js";
import { assertEditable, saveVersion } from "../chapters/edit-chapter.js";

export async function replacePassage(
  tx: Db,
  novel: Novel,
  number: number,
  { quote, text }: { quote: string; text: string },
): Promise<void> {
  const current = await assertEditable(tx, novel, number, undefined);
  const span = current && findOnlyQuote(current.text, quote);
  if (!span) throw new Refusal("conflict", "quote-not-found", "The words that it replaces have changed since.");
  await saveVersion(tx, novel, {
    number,
    title: current.title,
    text: spliced(current.text, [{ ...span, text }]),
    author: "model",
    via: "revision",
    findings: [],
    extraction: null,
  });
}
