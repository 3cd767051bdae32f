import { readTexts } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import type { Finding, Quoted } from "../../domain/checks/review.js";
import { findQuote } from "../../domain/text/quotes.js";

/** A split or a join may have put the words into a chapter beside their own. */
const placesOf = ({ chapter }: Quoted): number[] => [chapter, chapter + 1, chapter - 1];

/** Each finding's earlier quote with the chapter that holds it now, or undefined once it has been rewritten. */
export async function placeEarlierQuotes(db: Db, novelId: string, findings: Finding[]): Promise<Finding["earlier"][]> {
  const wanted = new Set(findings.flatMap(({ earlier }) => (earlier ? placesOf(earlier) : [])));
  if (wanted.size === 0) return [];
  const texts = await readTexts(db, novelId, [...wanted]);
  return findings.map(({ earlier }) => {
    if (!earlier || findQuote(texts.get(earlier.chapter) ?? "", earlier.quote)) return earlier;
    const chapter = placesOf(earlier).find((one) => texts.get(one)?.includes(earlier.quote));
    return chapter === undefined ? undefined : { ...earlier, chapter };
  });
}
