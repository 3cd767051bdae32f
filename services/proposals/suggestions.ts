import { randomUUID } from "node:crypto";
import { insertProposal, type NewProposal } from "../../db/bible/proposals.js";
import type { Db } from "../../db/connect.js";
import type { Suggestions } from "../../domain/assists/conversation.js";
import { withEdgesOf } from "../../domain/assists/selection.js";
import { LIFE_STATUSES } from "../../domain/bible/bible.js";
import { keyOf } from "../../domain/bible/ids.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { findOnlyQuote } from "../../domain/text/quotes.js";
import { type Scope, textsMeantBy } from "../checks/investigator-tools.js";
import { readNumbering } from "../novels/imported-book.js";

/** What the conversation would change, as proposals. `unplaced` are the quotes that stand in no one place of their chapter. */
export async function proposalsFor(
  scope: Scope,
  { entities, facts, threads, outlines, passages }: Suggestions,
): Promise<{ proposals: NewProposal[]; unplaced: string[] }> {
  const { db, novel, asOf } = scope;
  const { position } = await readNumbering(db, novel);
  const proposals: NewProposal[] = [];
  const unplaced: string[] = [];
  const propose = (chapter: number, change: NewProposal["change"]): unknown =>
    proposals.push({ id: randomUUID(), chapter, change, reason: "conversation" });

  for (const entity of entities) propose(0, { type: "entity", ...entity });
  for (const { chapter, ...fact } of facts)
    if (keyOf(fact.attribute) !== "status" || LIFE_STATUSES.includes(fact.value))
      propose(chapter > 0 ? Math.max(0, position(chapter)) : 0, { type: "fact", ...fact });
  for (const { payoff, ...thread } of threads)
    propose(asOf, { type: "thread", ...thread, payoff: payoff || null, plantIn: asOf + 1 });
  for (const { chapter, ...outline } of outlines)
    if (position(chapter) > novel.chaptersDone && position(chapter) <= MAX_CHAPTERS)
      propose(position(chapter), { type: "outline", ...outline });
  for (const { chapter: cited, quote, text } of passages) {
    const [place] = (await textsMeantBy(scope, cited)).flatMap(({ chapter, text: whole }) => {
      // The books before a sequel can be quoted, and not changed.
      const found = chapter > 0 && findOnlyQuote(whole, quote);
      if (!found) return [];
      const { start, end } = withEdgesOf(quote, { ...found, text: whole });
      return { chapter, quote: whole.slice(start, end) };
    });
    if (!place) unplaced.push(quote);
    else if (text !== quote) propose(place.chapter, { type: "passage", quote: place.quote, text });
  }
  return { proposals, unplaced };
}

export async function fileSuggestions(tx: Db, novelId: string, proposals: NewProposal[]): Promise<void> {
  for (const proposal of proposals) await insertProposal(tx, novelId, proposal);
}
