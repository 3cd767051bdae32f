import type { Cause } from "../../domain/causes.js";
import { language } from "./words.js";

/** What the book calls the chapter at a position. */
export type Label = (position: number) => string;

type Say<Values> = string | ((values: Values, label: Label) => string);

/**
 * Takes both languages for every code of a table in domain/causes.ts. Returns the function that words a cause, or
 * gives undefined for a code of another release.
 */
export function wording<Table>(table: {
  [Code in keyof Table]: [en: Say<Table[Code]>, zh: Say<Table[Code]>];
}): (cause: Cause, label: Label) => string | undefined {
  const pairs = new Map(Object.entries(table) as [string, [Say<Cause>, Say<Cause>]][]);
  return (cause, label) => {
    const say = pairs.get(cause.code)?.[language === "zh" ? 1 : 0];
    return typeof say === "function" ? say(cause, label) : say;
  };
}
