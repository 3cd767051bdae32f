import { idOfChapter } from "../../domain/bible/ids.js";
import { recall, remember, rememberedKeys } from "../client/storage.js";
import { NEXT, type Unsent, unsentKey } from "./unsent.js";

const BY_NUMBER = /^(typing|review|revision):(?:\/novels\/)?([\da-f-]{36})(?::|\/chapters\/)(\d+)$/;

/**
 * Release 0.1.0 keeps a chapter's typing and jobs under its number. A chapter of that release has the id that is made
 * from that number wherever it stands now, so the table of contents, which may be in another order, is not asked.
 */
export function migrateStorage(): void {
  for (const key of rememberedKeys()) {
    const [, kind, novelId, number] = BY_NUMBER.exec(key) ?? [];
    if (!novelId) continue;
    const value = recall<Unsent | string>(key);
    const isNext = typeof value === "object" && value?.baseVersion === 0;
    const keys = [
      ...(isNext ? [unsentKey(novelId, NEXT)] : []),
      `${kind}:${novelId}:${idOfChapter(novelId, Number(number))}`,
    ];
    const free = keys.find((one) => recall(one) === null);
    if (free && remember(free, value)) remember(key, null);
  }
}
