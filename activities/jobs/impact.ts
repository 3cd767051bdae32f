import { getImpact } from "../../db/chapters/impacts.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { listParts } from "../../db/runs/jobs.js";
import { isOutside } from "../../domain/chapters/move.js";
import { isDryRun } from "../../domain/jobs/jobs.js";
import { isLocked } from "../../services/novels/locks.js";
import { addFindings, decide, withoutDismissed } from "../../services/revising/findings.js";
import { checker } from "../agents/checker.js";
import type { StepRunner } from "../run-job.js";

/** The checker reads one later chapter against what an edit changed, and against nothing else. */
export const runImpactCheck: StepRunner<"impact"> = async ({ deps, job, novel, step, ask }) => {
  const { db } = deps.gateway;
  const impact = await getImpact(db, novel.id, job.input.impactId);
  const { chapter = 0, on = [], follows = chapter === impact.chapter + 1 } = impact.chapters[step - 1] ?? {};
  const changes = impact.changes.filter(({ gist }) => on.includes(gist));
  const variables = { edited: impact.chapter, changes, follows };
  const reply = isOutside(chapter)
    ? { findings: [] }
    : await ask(
        {
          ...checker,
          reads: ["known", "things", "secrets", ...(variables.follows ? ["last-scene" as const] : []), "chapter"],
          task: { name: "impact", variables: () => variables },
        },
        { chapter, focus: on.join("\n") },
      );
  const quoted = reply.findings.filter(({ start }) => start !== null);
  const part = { chapter, findings: await withoutDismissed(db, novel.id, chapter, quoted) };

  async function save(tx: Db, locked: Novel): Promise<void> {
    if (isDryRun(job, locked)) return;
    for (const row of await addFindings(tx, locked, chapter, job.id, part.findings)) {
      if (isLocked(locked, chapter) && row.finding.severity === "blocker") await decide(tx, locked, row, "forwarded");
    }
  }
  return step < impact.chapters.length
    ? { part, save }
    : { result: { chapters: [...(await listParts(db, job)), part] }, save };
};
