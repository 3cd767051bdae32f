import { findChapter, type NewChapter } from "../../db/chapters/chapters.js";
import { insertFinding, listFindings } from "../../db/chapters/findings.js";
import type { Db } from "../../db/connect.js";
import { relocated } from "../../domain/revising/revising.js";

/** A version's findings go with it. Those whose words an edit leaves standing are put on record first, so that mending one does not hide the rest. */
export async function carryFindings(
  tx: Db,
  novelId: string,
  { number: chapter, text }: Pick<NewChapter, "number" | "text">,
): Promise<void> {
  const { findings = [] } = (await findChapter(tx, novelId, chapter)) ?? {};
  const standing = findings.flatMap((one) => (one.start !== null && one.quote ? (relocated(one, text) ?? []) : []));
  const known = standing.length > 0 ? await listFindings(tx, novelId, { chapter }) : [];
  for (const finding of standing)
    if (!known.some((row) => row.finding.rule === finding.rule && row.finding.quote === finding.quote))
      await insertFinding(tx, { novelId, chapter, jobId: null, finding, status: "open" });
}
