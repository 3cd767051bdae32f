import { Liquid } from "liquidjs";
import { type Numbering, numberingOf } from "../domain/chapters/numbering.js";

/** The tags that fence story text and the author's material in a prompt. */
const FENCES =
  /<(\/?(?:premise|material|outline|sample|summary|cast|passage|request|message|chapter|draft|earlier|reply|events|source|rankings|comments|found|direction|overrides))>/gi;

/** A tag on a line of its own leaves no blank line behind. */
const LONE_TAG = /^(\{%(?:(?!%\}).)*?)-?%\}$/gm;

function createLiquid(): Liquid {
  const liquid = new Liquid({
    strictVariables: true,
    strictFilters: true,
    greedy: false,
    templates: {},
    // Text inside a fence cannot close it.
    outputEscape: (value: unknown) =>
      typeof value === "string" ? value.replace(FENCES, "‹$1›") : String((value as number | null) ?? ""),
  });
  // A chapter's position is not its printed number once a book has a prologue, or volumes that count afresh.
  for (const name of ["label", "printed"] as const)
    liquid.registerFilter(name, function (value: number | number[]) {
      const show = (this.context.getSync(["numbering"]) as Numbering)[name === "label" ? name : "cited"];
      return Array.isArray(value) ? value.map((one) => show(one)) : show(value);
    });
  return liquid;
}

const liquid = createLiquid();

export function compile(text: string): (variables: object) => string {
  const template = liquid.parse(text.replace(LONE_TAG, "$1-%}"));
  return (variables) => String(liquid.renderSync(template, variables)).trim();
}

const SAMPLE = {
  numbering: numberingOf([], "en"),
  chapter: 1,
  through: 1,
  total: 1,
  wordsPerChapter: 1,
  summaryWords: 1,
  isFirst: false,
  isLast: false,
  isOpenEnded: false,
};

/** What is wrong with an agent's template, which may use only the variables that every template has. */
export function faultIn(text: string): string | undefined {
  try {
    for (const is of [true, false]) compile(text)({ ...SAMPLE, isFirst: is, isLast: is, isOpenEnded: is });
    // One in a branch that the samples do not take would stop a novel only when its chapter came.
    const unknown = liquid.globalVariablesSync(text).find((name) => !(name in SAMPLE));
    if (unknown) return `has a fault: undefined variable: ${unknown}`;
    return text.trim() ? undefined : "is empty";
  } catch (error) {
    return `has a fault: ${(error as Error).message}`;
  }
}
