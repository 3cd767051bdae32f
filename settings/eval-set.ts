import { join } from "node:path";
import { EvalStory } from "../domain/checks/eval/set.js";
import { Language } from "../domain/text/language.js";
import { parseYaml, placeOf } from "./parse-yaml.js";
import { BUILT_IN } from "./prompts.js";
import { listFolder, readFirst } from "./read-first.js";
import { SettingsError } from "./settings-error.js";

/** Unlike a template, these are not replaced from the home folder, so that two people's figures mean the same. */
function builtInFiles(): string[] {
  return Language.options
    .map((language) => join(BUILT_IN, language, "eval"))
    .flatMap((folder) => listFolder(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".yaml"));
}

/** Reads a story from each file. */
export function readEvalSet(paths = builtInFiles()): EvalStory[] {
  const places = new Map<string, string>();
  return paths.map((path) => {
    const file = readFirst([path]);
    if (!file) throw new SettingsError(`There is no file ${path}.`);
    const story = parseYaml(path, file.text, EvalStory);
    for (const [index, { id }] of story.passages.entries()) {
      const taken = places.get(id);
      if (taken) {
        const place = placeOf(file, ["passages", String(index), "id"]);
        throw new SettingsError(`${place}: the id ${id} is already used in ${taken}. Give each passage its own.`);
      }
      places.set(id, path);
    }
    return story;
  });
}
