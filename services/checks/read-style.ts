import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { Craft } from "../../domain/checks/craft.js";
import { Traits } from "../../domain/checks/traits.js";
import type { Prompts } from "../../settings/prompts.js";
import { readNovel } from "../novels/read-novel.js";
import { readProfile } from "./reports.js";

export const StyleView = z.object({
  profile: z.object({ source: z.enum(["sample", "chapters"]), traits: Traits }).nullable(),
  dials: z.array(
    z.object({ name: z.string(), level: Craft.shape.dials.valueType, less: z.string(), more: z.string() }),
  ),
  contract: z.array(z.string()),
  redLines: z.array(z.object({ name: z.string(), advice: z.string() })).describe("Those in force for this novel."),
});
export type StyleView = z.infer<typeof StyleView>;

export function readStyle(db: Db, prompts: Prompts, novelId: string): Promise<StyleView> {
  return readNovel(db, novelId, async (tx, novel) => {
    const { craft, brief } = novel;
    const { contract, rules } = prompts.redLines(brief.language).file;
    return {
      profile: await readProfile(tx, novel, novel.chaptersDone),
      dials: Object.entries(prompts.dials(brief.language)).map(([name, texts]) => ({
        name,
        level: craft.dials[name] ?? "usual",
        ...texts,
      })),
      contract: [...contract, ...craft.redLines.contract],
      redLines: [...rules, ...craft.redLines.add]
        .filter(({ name }) => !craft.redLines.remove.includes(name))
        .map(({ name, advice }) => ({ name, advice: advice ?? "" })),
    };
  });
}
