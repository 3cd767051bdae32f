import type { Db } from "../../db/connect.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import { Refusal } from "../../domain/refusal.js";
import { findChanges } from "../../domain/stale.js";

/** Takes the novel's lock, so that what was compared stays so until the transaction ends. */
export function assertUnchanged(
  tx: Db,
  novelId: string,
  base: object,
  readStored: (novel: Novel) => unknown,
): Promise<void> {
  return withNovel(tx, novelId, async (_tx, novel) => {
    const changes = findChanges(base, await readStored(novel));
    if (changes.length === 0) return;
    const paths = changes.map(({ path }) => `\`${path}\``).join(", ");
    const detail = `Changed since you read it: ${paths}. Nothing was saved. Read it again and reapply the edit.`;
    throw new Refusal("conflict", { code: "stale-value", changes }, detail);
  });
}
