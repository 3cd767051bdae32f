import type { ReactNode } from "react";
import { langOf, useNovel } from "../../client/novel.js";
import { useGet } from "../../client/queries.js";
import { Fold } from "../../parts/blocks.js";
import { PlanSheet } from "../../runs/plan-sheet.js";
import { words } from "../../words/words.js";

const t = words({ plan: ["The plan", "本章细纲"], outline: ["From the outline", "本章大纲"] });

/** What the chapter after the last is meant to hold. Its plan outranks its outline. */
export function ComingPlan(): ReactNode {
  const novel = useNovel();
  const board = useGet("/novels/{id}/board", { path: novel.path, query: { last: 0 } }).data;
  if (!board) return null;
  const { next, nextPlan, coming } = board;
  const outline = coming.find(({ chapter }) => chapter === next);
  if (nextPlan)
    return (
      <Fold title={t.plan} open>
        <PlanSheet plan={nextPlan} chapter={next} />
      </Fold>
    );
  return (
    outline && (
      <Fold title={t.outline} open>
        <p className="small" lang={langOf(novel)}>
          {outline.summary}
        </p>
      </Fold>
    )
  );
}
