import { NUMERALS, readNumeral } from "../../domain/text/numerals.js";
import { looseHeading } from "./loose-headings.js";
import { parseHeading } from "./parse-heading.js";
import { stemOf } from "./title-block.js";

const COLLATOR = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
const HAN_NUMERAL = new RegExp(NUMERALS.han, "g");

/** Names without a number that have a place of their own: before the numbered files, or after them in this order. */
const PLACES: [name: RegExp, place: number][] = [
  [/^(楔子|引子|序|前言|prologue|prelude|preface)/i, -1],
  [/^([终終]章|大[结結]局)/, 1],
  [/^(尾[声聲]|epilogue)/i, 2],
  [/^(番外|外[传傳])/, 3],
  [/^([后後][记記]|afterword)/i, 4],
];

function keyOf(segment: string): { place: number; name: string } {
  const stem = stemOf(segment)
    .normalize("NFKC")
    .replace(/_|(?<=^[a-z]+)-(?=[a-z])/gi, " ");
  const heading = parseHeading(stem);
  const loose = /^[a-z]/i.test(stem) ? looseHeading(stem) : null;
  const spelt = loose
    ? stem.replace(loose.heading.label, (label) => label.replace(/[\w-]+$/, `${loose.heading.number}`))
    : stem;
  const counted = heading?.number != null && !heading.volume ? `${heading.number} ${heading.title}` : spelt;
  const name = counted
    .replace(HAN_NUMERAL, (numeral) => ` ${readNumeral(numeral)} `)
    .replace(/[上中下](?=$|[卷部篇册冊)])/g, (part) => ` ${"上中下".indexOf(part) + 1} `)
    .replace(/\s+/g, "\t")
    .trim();
  return { place: PLACES.find(([pattern]) => pattern.test(stem))?.[1] ?? (heading?.kind === "matter" ? -2 : 0), name };
}

/** Paths as a reader would order them: 2 before 10, 第二章 before 第十章, IX before X, a prologue first. */
export function inNaturalOrder(paths: string[]): string[] {
  return paths
    .map((path) => ({
      path,
      keys: path
        .split("/")
        .slice(-20)
        .map((segment) => keyOf(segment.slice(0, 255))),
    }))
    .sort((a, b) => {
      for (const [index, one] of a.keys.entries()) {
        const other = b.keys[index];
        const order = other ? one.place - other.place || COLLATOR.compare(one.name, other.name) : 1;
        if (order !== 0) return order;
      }
      return a.keys.length - b.keys.length || COLLATOR.compare(a.path, b.path);
    })
    .map(({ path }) => path);
}
