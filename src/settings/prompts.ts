import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Liquid, type Template } from "liquidjs";
import type { Language } from "../story/language.js";
import { Structure } from "../story/structure.js";
import { parseYaml } from "./parse-yaml.js";
import { readFirst } from "./read-first.js";
import { SettingsError } from "./settings-error.js";

const BUILT_IN = fileURLToPath(new URL("../../prompts", import.meta.url));

/** The tags that fence story text and the author's material in a prompt. */
const FENCES =
  /<(\/?(?:premise|material|outline|sample|summary|cast|passage|chapter|draft|earlier|reply|events|overrides))>/gi;

/** A tag on a line of its own leaves no blank line behind. */
const LONE_TAG = /^(\{%(?:(?!%\}).)*?)-?%\}$/gm;

export interface Prompts {
  /** `name` is a path under the language's folder, without its ending. */
  template(language: Language, name: string): (variables: object) => string;
  /** A data file of one entry to a line. */
  list(language: Language, name: string): string[];
  structure(language: Language, name: string): Structure;
}

/** Files are read at each use, the home folder's first, so a replaced template counts from the next call. */
export function createPrompts(home: string): Prompts {
  const liquid = new Liquid({
    strictVariables: true,
    strictFilters: true,
    greedy: false,
    templates: {},
    // Text inside a fence cannot close it.
    outputEscape: (value: unknown) =>
      typeof value === "string" ? value.replace(FENCES, "‹$1›") : String((value as number | null) ?? ""),
  });

  const parsed = new Map<string, { text: string; template: Template[] }>();

  function compile(path: string, text: string): Template[] {
    const known = parsed.get(path);
    const template = known?.text === text ? known.template : liquid.parse(text.replace(LONE_TAG, "$1-%}"));
    parsed.set(path, { text, template });
    return template;
  }

  const find = (language: Language, file: string): { path: string; text: string } | null =>
    readFirst([join(home, "prompts", language, file), join(BUILT_IN, language, file)]);

  function load(language: Language, file: string): { path: string; text: string } {
    const found = find(language, file);
    if (!found) throw new SettingsError(`The prompt file ${language}/${file} is missing. Reinstall Longhand.`);
    return found;
  }

  return {
    template(language, name) {
      const { path, text } = load(language, `${name}.md`);
      if (!text.trim())
        throw new SettingsError(`The template ${path} is empty. Fill it, or delete it to use the built-in one.`);
      return (variables) => {
        try {
          return String(liquid.renderSync(compile(path, text), variables)).trim();
        } catch (error) {
          throw new SettingsError(
            `The template ${path} has a fault: ${(error as Error).message}. Mend it, or delete it to use the built-in one.`,
          );
        }
      };
    },
    structure(language, name) {
      const file = `structures/${name}.yaml`;
      const found = find(language, file);
      if (found) return parseYaml(found.path, found.text, Structure);
      throw new SettingsError(
        `There is no structure ${name}. Choose three-acts, heros-journey or serial, or write prompts/${language}/${file} in your home folder.`,
      );
    },
    list: (language, name) =>
      load(language, `${name}.txt`)
        .text.split("\n")
        .map((line) => line.trim())
        .filter((line) => line && !line.startsWith("#")),
  };
}
