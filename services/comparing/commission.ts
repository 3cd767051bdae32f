import type { Novel } from "../../db/novels/novels.js";
import { Material, materialText } from "../../domain/novels/brief.js";
import type { Prompts } from "../../settings/prompts.js";

/** What Longhand was asked for, as a person would put it. The chat and the judges are told it in the same words. */
export function describeCommission(prompts: Prompts, { brief, craft, chaptersPlanned, openEnded }: Novel): string {
  return prompts.template(
    brief.language,
    "comparing/commission",
  )({
    ...brief,
    ...Object.fromEntries(Material.keyof().options.map((part) => [part, materialText(brief, part)])),
    readers: craft.guidance.coordinator ?? [],
    total: chaptersPlanned,
    isOpenEnded: openEnded,
  });
}
