import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Liquid } from "liquidjs";
import type { Language } from "../story/language.js";
import { readFirst } from "./read-first.js";
import { SettingsError } from "./settings-error.js";

const BUILT_IN = fileURLToPath(new URL("../../prompts", import.meta.url));

/** The tags that fence story text and the author's material in a prompt. */
const FENCES =
  /<(\/?(?:premise|material|outline|sample|summary|cast|passage|chapter|draft|earlier|reply|overrides))>/gi;

export interface Prompts {
  /** `name` is a path under the language's folder, without its ending. */
  render(language: Language, name: string, variables: object): string;
  /** A data file of one entry to a line. */
  list(language: Language, name: string): string[];
}

/** Files are read at each use, the home folder's first, so a replaced template counts from the next call. */
export function createPrompts(home: string): Prompts {
  const liquid = new Liquid({
    strictVariables: true,
    strictFilters: true,
    trimTagRight: true,
    greedy: false,
    templates: {},
    // Text inside a fence cannot close it.
    outputEscape: (value: unknown) =>
      typeof value === "string" ? value.replace(FENCES, "‹$1›") : String((value as number | null) ?? ""),
  });

  function load(language: Language, file: string): { path: string; text: string } {
    const found = readFirst([join(home, "prompts", language, file), join(BUILT_IN, language, file)]);
    if (!found) throw new SettingsError(`The prompt file ${language}/${file} is missing. Reinstall Longhand.`);
    return found;
  }

  return {
    render(language, name, variables) {
      const { path, text } = load(language, `${name}.md`);
      if (!text.trim())
        throw new SettingsError(`The template ${path} is empty. Fill it, or delete it to use the built-in one.`);
      try {
        return String(liquid.parseAndRenderSync(text, variables)).trim();
      } catch (error) {
        throw new SettingsError(
          `The template ${path} has a fault: ${(error as Error).message}. Mend it, or delete it to use the built-in one.`,
        );
      }
    },
    list: (language, name) =>
      load(language, `${name}.txt`)
        .text.split("\n")
        .map((line) => line.trim())
        .filter((line) => line && !line.startsWith("#")),
  };
}
