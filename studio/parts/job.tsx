import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import type { Body } from "../../client/api.js";
import type { JobView } from "../../client/views.js";
import { api } from "../client/http.js";
import { refresh } from "../client/queries.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Action, Form } from "./actions.js";
import { RehearsalMark } from "./blocks.js";
import { BudgetFields, budgetOf } from "./budget-fields.js";
import { Obstacle } from "./obstacle.js";
import { WaitForProvider } from "./provider-wait.js";
import { Loaded } from "./states.js";

const t = words({
  working: [
    (done: number, all: number): string => `Working: ${done} of ${all} steps done`,
    (done: number, all: number): string => `进行中：已完成 ${done} / ${all} 步`,
  ],
  waits: ["This cannot go on yet.", "这项工作暂时进行不下去。"],
  dryRun: ["Rehearse it on filler text", "用占位文字排练一遍"],
  stop: ["Stop", "停止"],
  stopped: ["This was stopped.", "这项工作已停止。"],
});

function Waiting({ job: { id, checkpoint } }: { job: JobView }): ReactNode {
  const approve = (body: Body<"post", "/jobs/{jobId}/approve">): Promise<unknown> =>
    api.post("/jobs/{jobId}/approve", { path: { jobId: id }, body: { checkpointId: checkpoint?.id, ...body } });
  return (
    <div className="notice stack">
      <p>{t.waits}</p>
      {checkpoint && <Obstacle checkpoint={checkpoint} />}
      {checkpoint?.kind === "budget" ? (
        <Form submit={common.retry} run={(values) => approve({ budget: budgetOf(values) })}>
          <BudgetFields />
        </Form>
      ) : (
        <div className="row">
          <Action run={() => approve({})}>{common.retry}</Action>
          {checkpoint?.kind === "provider" && <Action run={() => approve({ rehearsal: true })}>{t.dryRun}</Action>}
        </div>
      )}
    </div>
  );
}

/** Follows work beside the novel's run: its progress, what it waits for, and at last its result. */
export function Job<Result>({ id, children }: { id: string; children: (result: Result) => ReactNode }): ReactNode {
  const query = useQuery<JobView>({
    queryKey: ["api", "job", id],
    refetchInterval: ({ state }) => (state.data?.status === "running" ? 600 : false),
    queryFn: () => api.get("/jobs/{jobId}", { path: { jobId: id } }),
  });
  const isCompleted = query.data?.status === "completed";
  // What it has made, such as findings, is read by other queries.
  useEffect(() => {
    if (isCompleted) void refresh();
  }, [isCompleted]);
  return (
    <Loaded query={query}>
      {(job) => (
        <div className="stack">
          <RehearsalMark of={job} />
          {job.status === "completed" && children(job.result as Result)}
          {job.status === "cancelled" && <p className="muted">{t.stopped}</p>}
          {job.status === "waiting" && <Waiting job={job} />}
          {job.providerWait && (
            <WaitForProvider
              wait={job.providerWait}
              retry={() => api.post("/jobs/{jobId}/retry", { path: { jobId: id } })}
            />
          )}
          {job.status === "running" && (
            <progress value={job.done} max={job.steps} aria-label={t.working(job.done, job.steps)} />
          )}
          {(job.status === "running" || job.status === "waiting") && (
            <div className="row spread">
              <small role="status">{job.status === "running" && t.working(job.done, job.steps)}</small>
              <Action look="link" run={() => api.post("/jobs/{jobId}/cancel", { path: { jobId: id } })}>
                {t.stop}
              </Action>
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}
