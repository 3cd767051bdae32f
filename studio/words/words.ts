import type { Language } from "../../domain/text/language.js";
import { recall } from "../client/storage.js";

/** The language of the interface, which holds for the life of the page. A novel has its own. */
export const language: Language = recall<Language>("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");
export const locale = language === "zh" ? "zh-Hans" : "en";

/** Takes a table with both languages side by side, so that a string cannot be added to only one. */
export function words<Words>(table: { [Key in keyof Words]: [en: Words[Key], zh: Words[Key]] }): Words {
  const pairs = Object.entries<[unknown, unknown]>(table);
  return Object.fromEntries(pairs.map(([key, [en, zh]]) => [key, language === "zh" ? zh : en])) as Words;
}

/** The API's enumerations may gain values, which are then shown as they come. */
export function nameIn(table: Record<string, string>, value: string): string {
  return Object.hasOwn(table, value) ? table[value]! : value;
}
