import { join } from "node:path";
import type { z } from "zod";
import { Dials, Preset } from "../domain/checks/craft.js";
import { Genre } from "../domain/checks/genre.js";
import { RedLineFile } from "../domain/checks/red-lines/rules.js";
import { Structure } from "../domain/planning/structure.js";
import type { Language } from "../domain/text/language.js";
import { compile } from "./liquid.js";
import { PACKAGE_ROOT } from "./package-root.js";
import { parseYaml } from "./parse-yaml.js";
import { listFolder, readFirst } from "./read-first.js";
import { SettingsError } from "./settings-error.js";

export const BUILT_IN = join(PACKAGE_ROOT, "prompts");

/** A template that is no file of ours. `path` is for errors. */
export interface Template {
  path: string;
  text: string;
}

export interface Prompts {
  /** `name` is a path under the language's folder, without its ending. */
  template(language: Language, name: string | Template): (variables: object) => string;
  /** A data file of one entry to a line. */
  list(language: Language, name: string): string[];
  structure(language: Language, name: string): Structure;
  preset(name: string): Preset;
  genres(language: Language): Genre[];
  dials(language: Language): Dials;
  redLines(language: Language): { file: RedLineFile; isBuiltIn: boolean };
}

/** Files are read at each use, the home folder's first, so a replaced one counts from the next call. */
export function createPrompts(home: string): Prompts {
  const roots = [join(home, "prompts"), BUILT_IN];
  const cache = new Map<string, { text: string; value: unknown }>();

  function parsed<Value>({ path, text }: { path: string; text: string }, parse: () => Value): Value {
    const known = cache.get(path);
    const value = known?.text === text ? (known.value as Value) : parse();
    cache.set(path, { text, value });
    return value;
  }

  function load(
    file: string,
    whenMissing = (): string => `The file prompts/${file} is missing. Reinstall Longhand.`,
  ): { path: string; text: string } {
    const found = readFirst(roots.map((root) => join(root, file)));
    if (!found) throw new SettingsError(whenMissing());
    return found;
  }

  function data<Value>(file: string, shape: z.ZodType<Value>, whenMissing?: () => string): Value {
    const found = load(`${file}.yaml`, whenMissing);
    return parsed(found, () => parseYaml(found.path, found.text, shape));
  }

  function namesIn(folder: string): string[] {
    const files = roots.flatMap((root) => listFolder(join(root, folder))).filter((name) => /^[^.].*\.yaml$/.test(name));
    return [...new Set(files.map((name) => name.replace(/\.yaml$/, "")))];
  }

  function choice<Value>(what: string, folder: string, name: string, shape: z.ZodType<Value>): Value {
    const whenMissing = (): string =>
      `There is no ${what} ${name}. Choose one of ${namesIn(folder).join(", ")}, or write prompts/${folder}/${name}.yaml in your home folder.`;
    return data(`${folder}/${name}`, shape, whenMissing);
  }

  return {
    template(language, name) {
      const found = typeof name === "string" ? load(`${language}/${name}.md`) : name;
      const { path, text } = found;
      if (!text.trim())
        throw new SettingsError(`The template ${path} is empty. Fill it, or delete it to use the built-in one.`);
      const remedy = typeof name === "string" ? "Mend it, or delete it to use the built-in one." : "Mend it.";
      return (variables) => {
        try {
          return parsed(found, () => compile(text))(variables);
        } catch (error) {
          throw new SettingsError(`The template ${path} has a fault: ${(error as Error).message}. ${remedy}`);
        }
      };
    },
    list: (language, name) =>
      load(`${language}/${name}.txt`)
        .text.split("\n")
        .map((line) => line.trim())
        .filter((line) => line && !line.startsWith("#")),
    structure: (language, name) => choice("structure", `${language}/structures`, name, Structure),
    preset: (name) => choice("preset", "presets", name, Preset),
    genres: (language) => namesIn(`${language}/genres`).map((name) => data(`${language}/genres/${name}`, Genre)),
    dials: (language) => data(`${language}/dials`, Dials),
    redLines(language) {
      const found = load(`${language}/red-lines.yaml`);
      return {
        file: parsed(found, () => parseYaml(found.path, found.text, RedLineFile)),
        isBuiltIn: found.path.startsWith(BUILT_IN),
      };
    },
  };
}
