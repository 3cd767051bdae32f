import { join } from "node:path";
import { type Models, watchModels } from "../settings/models.js";
import { type Environment, readVariables } from "./environment.js";

/** The files are read again for each call, so a mended key or model needs no restart. */
export function modelsOf({ folders }: Environment, warn: (message: string) => void): () => Models {
  return watchModels({
    paths: folders.map((folder) => join(folder, "longhand.yaml")),
    env: () => readVariables(folders),
    warn,
  });
}
