import { dirname, resolve } from "node:path";
import type { OwnAgent } from "../domain/checks/own-agents.js";
import { faultIn } from "./liquid.js";
import { isFileName, type ModelsFile } from "./models-file.js";
import { placeOf } from "./parse-yaml.js";
import { readFirst } from "./read-first.js";
import { SettingsError } from "./settings-error.js";

type Source = OwnAgent["template"];

function templateOf(settings: Source, name: string, template: string): Source {
  if (!isFileName(template)) return { path: `agents.${name}.template in ${settings.path}`, text: template };
  const path = resolve(dirname(settings.path), template);
  const found = readFirst([path]);
  const fault = found ? faultIn(found.text) : "does not exist";
  if (found && !fault) return found;
  throw new SettingsError(
    `${placeOf(settings, ["agents", name, "template"])}: agents.${name}.template: ${path} ${fault}.`,
  );
}

/** A template in a file of its own is read each time, so a change to it counts like one to longhand.yaml. */
export function readOwnAgents(settings: Source, { agents }: ModelsFile): OwnAgent[] {
  return Object.entries(agents).flatMap(([name, { kind, template, reads = [], blocking = false, enabled = true }]) =>
    kind && template && enabled ? { name, kind, reads, blocking, template: templateOf(settings, name, template) } : [],
  );
}
