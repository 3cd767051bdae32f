import { readNumeral } from "./numerals.js";

const LENGTH =
  /(\d[\d,]*|[零〇一二两三四五六七八九十百千]+|(?:(?:a|one|two|three|four|five|six|seven|eight|nine)[ -])?hundred)\s*(?:[多来个]?字(?!眼|句)|-?words?\b)/gi;
const LONGEST_ASKED = 3000;

/** The most words that an author names, as in "expand to about 200 words". What they mean by it is the writer's to read. */
export function lengthNamedIn(request: string): number | null {
  const named = Array.from(request.matchAll(LENGTH)).flatMap(
    ([, numeral = ""]) => readNumeral(numeral.replaceAll(",", "").replace(/^(?:a )?hundred/i, "one hundred")) ?? [],
  );
  return named.length > 0 ? Math.min(LONGEST_ASKED, Math.max(...named)) : null;
}
