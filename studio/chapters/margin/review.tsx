import type { ReactNode } from "react";
import { atChapter } from "../../../client/at-chapter.js";
import type { Chapter } from "../../../client/views.js";
import type { Jobs } from "../../../domain/jobs/jobs.js";
import type { ChapterReview } from "../../../domain/revising/revising.js";
import { api } from "../../client/http.js";
import { useNovel } from "../../client/novel.js";
import { useRemembered } from "../../client/storage.js";
import { Action, Form } from "../../parts/actions.js";
import { Fold } from "../../parts/blocks.js";
import { Tick, type Values } from "../../parts/fields.js";
import { Job } from "../../parts/job.js";
import { Quote } from "../../parts/prose.js";
import { words } from "../../words/words.js";
import { Comparison } from "../comparison.js";
import { useEditor } from "../editor-handle.js";

const t = words({
  ask: ["Ask for a review", "请智能体审稿"],
  putsInBook: ["Your draft goes into the book first.", "草稿会先收入书中。"],
  strengths: ["What to keep", "值得保留的"],
  rewrite: [(n: number): string => `Rewrite the chosen passages (${n})`, (n: number): string => `改写选中的 ${n} 处`],
  take: ["Take this rewrite", "采用这处改写"],
  merge: ["Merge into the chapter", "合并进正文"],
  leave: ["Leave the chapter as it is", "不采用"],
});
const verdicts = words({
  keep: ["Keep it", "可以保留"],
  revise: ["Mend some paragraphs", "改几段即可"],
  rewrite: ["Write it again", "建议重写"],
});

function Assessment({ review: { verdict, score, assessment, strengths } }: { review: ChapterReview }): ReactNode {
  return (
    <>
      <b>
        {verdicts[verdict]}
        {score !== null && ` · ${score} / 100`}
      </b>
      <p>{assessment}</p>
      {strengths.length > 0 && (
        <Fold title={t.strengths}>
          {strengths.map(({ quote, why }, index) => (
            <div key={index}>
              <Quote>{quote}</Quote>
              <small>{why}</small>
            </div>
          ))}
        </Fold>
      )}
    </>
  );
}

/** The agents read versions, and never a draft. */
function Start({
  verb,
  onStarted,
  children,
}: {
  verb: "review" | "revise";
  onStarted: (jobId: string) => unknown;
  children: ReactNode;
}): ReactNode {
  const { id } = useNovel();
  const { putInBook, hasDraft } = useEditor();
  async function start(): Promise<void> {
    onStarted((await api.post(`/novels/{id}/chapters/{n}/${verb}`, atChapter(id, await putInBook()))).jobId);
  }
  return (
    <div className="row">
      <Action run={start}>{children}</Action>
      {hasDraft && <small>{t.putsInBook}</small>}
    </div>
  );
}

export function Review({ chapter }: { chapter: Chapter }): ReactNode {
  const [jobId, setJobId] = useRemembered<string>(`review:${useNovel().id}:${chapter.id}`);
  return (
    <>
      {jobId && <Job<ChapterReview> id={jobId}>{(review) => <Assessment review={review} />}</Job>}
      <Start verb="review" onStarted={setJobId}>
        {t.ask}
      </Start>
    </>
  );
}

/** `chosen` counts the findings that the author wants mended. */
export function Revision({ chapter, chosen }: { chapter: Chapter; chosen: number }): ReactNode {
  const { id } = useNovel();
  const { putInBook } = useEditor();
  const [jobId, setJobId] = useRemembered<string>(`revision:${id}:${chapter.id}`);
  async function merge(values: Values): Promise<void> {
    const rewrites = values.all("rewrite").map(Number);
    if (jobId && rewrites.length > 0)
      await api.post("/novels/{id}/chapters/{n}/merge", {
        ...atChapter(id, await putInBook()),
        body: { jobId, rewrites },
      });
    setJobId(null);
  }
  if (!jobId)
    return (
      chosen > 0 && (
        <Start verb="revise" onStarted={setJobId}>
          {t.rewrite(chosen)}
        </Start>
      )
    );
  return (
    <div className="card stack">
      <Job<Jobs["revision"]["result"]> id={jobId}>
        {({ rewrites }) => (
          <Form keep={`rewrites:${jobId}`} run={merge} submit={t.merge} look="primary">
            {rewrites.map(({ number, before, after }) => (
              <div key={number} className="stack tight">
                <Tick label={t.take} name="rewrite" value={number} defaultChecked />
                <Comparison before={before} after={after} />
              </div>
            ))}
          </Form>
        )}
      </Job>
      <button type="button" className="link" onClick={() => setJobId(null)}>
        {t.leave}
      </button>
    </div>
  );
}
