import { type ReactNode, useState } from "react";
import type { Body } from "../../client/api.js";
import { atChapter } from "../../client/at-chapter.js";
import type { Chapter, FindingView } from "../../client/views.js";
import type { Jobs } from "../../domain/jobs/jobs.js";
import type { ChapterReview } from "../../domain/revising/revising.js";
import { sliceWithMarks } from "../../domain/text/marks.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll } from "../client/queries.js";
import { useRemembered } from "../client/storage.js";
import { Action, Ask, Form } from "../parts/actions.js";
import { Fold, Section } from "../parts/blocks.js";
import { Area, Tick, type Values } from "../parts/fields.js";
import { FindingNote, highlightsOf } from "../parts/findings.js";
import { Job } from "../parts/job.js";
import { Prose, Quote, selectedSpan } from "../parts/prose.js";
import { Loaded } from "../parts/states.js";
import { words } from "../words/words.js";
import { ChapterLayout } from "./chapter-layout.js";
import { Comparison } from "./comparison.js";

const t = words({
  review: ["1. Review", "一、审稿"],
  ask: ["Ask for a review", "请智能体审稿"],
  strengths: ["What to keep", "值得保留的"],
  choose: ["2. Choose what to mend", "二、挑出要改的"],
  none: [
    "No findings yet. Ask for a review, or select some words and add a note.",
    "还没有意见。可以请智能体审稿，或选中一段文字添加批注。",
  ],
  note: ["Add a note", "添加批注"],
  passage: ["The words, as the chapter has them", "原文（须与正文一致）"],
  message: ["What is wrong with them?", "哪里不好？"],
  mend: ["Mend this", "要改"],
  dismiss: ["Dismiss", "忽略"],
  forward: ["Repair in a later chapter", "留给后文圆"],
  revise: ["3. Revise and merge", "三、修订并合并"],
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

function Decision({ finding, text }: { finding: FindingView; text: string }): ReactNode {
  const { path, released } = useNovel();
  const decide = (status: Body<"patch", "/novels/{id}/findings/{entryId}">["status"]) => (): Promise<unknown> =>
    api.patch("/novels/{id}/findings/{entryId}", { path: { ...path, entryId: finding.id }, body: { status } });
  const isChosen = finding.status === "confirmed";
  return (
    <FindingNote finding={finding} text={text}>
      <Action look={isChosen ? "primary" : "plain"} run={decide(isChosen ? "open" : "confirmed")}>
        {isChosen && "✓ "}
        {t.mend}
      </Action>
      <Action look="link" run={decide("dismissed")}>
        {t.dismiss}
      </Action>
      {finding.chapter <= released && (
        <Action look="link" run={decide("forwarded")}>
          {t.forward}
        </Action>
      )}
    </FindingNote>
  );
}

export function Review({ chapter }: { chapter: Chapter }): ReactNode {
  const novel = useNovel();
  const [reviewId, setReviewId] = useRemembered<string>(`review:${novel.id}:${chapter.id}`);
  const [revisionId, setRevisionId] = useRemembered<string>(`revision:${novel.id}:${chapter.id}`);
  const [selected, setSelected] = useState({ start: 0, end: 0 });
  const findings = useAll("/novels/{id}/findings", { path: novel.path, query: { chapter: chapter.number } });
  const open =
    findings.data?.filter(({ status, outdated }) => !outdated && (status === "open" || status === "confirmed")) ?? [];
  const chosen = open.filter(({ status }) => status === "confirmed").length;
  const start = async (verb: "review" | "revise"): Promise<string> =>
    (await api.post(`/novels/{id}/chapters/{n}/${verb}`, atChapter(novel.id, chapter))).jobId;
  async function merge(values: Values): Promise<void> {
    const rewrites = values.all("rewrite").map(Number);
    if (revisionId && rewrites.length > 0)
      await api.post("/novels/{id}/chapters/{n}/merge", {
        ...atChapter(novel.id, chapter),
        body: { jobId: revisionId, rewrites },
      });
    setRevisionId(null);
  }

  const noting = (
    <span onClickCapture={() => setSelected((last) => selectedSpan(chapter.text) ?? last)}>
      <Ask
        label={t.note}
        run={(values) =>
          api.post("/novels/{id}/chapters/{n}/notes", {
            ...atChapter(novel.id, chapter),
            body: {
              quote: values.required("quote"),
              start: selected.start,
              message: values.required("message"),
            },
          })
        }
      >
        <Area label={t.passage} name="quote" required defaultValue={sliceWithMarks(chapter.text, selected).trim()} />
        <Area label={t.message} name="message" required />
      </Ask>
    </span>
  );
  const margin = (
    <>
      <Section title={t.review}>
        {reviewId && <Job<ChapterReview> id={reviewId}>{(review) => <Assessment review={review} />}</Job>}
        <Action run={async () => setReviewId(await start("review"))}>{t.ask}</Action>
      </Section>
      <Section title={t.choose} tools={noting}>
        <Loaded query={findings}>
          {() =>
            open.length === 0 ? (
              <p className="muted">{t.none}</p>
            ) : (
              <ul className="stack">
                {open.map((one) => (
                  <Decision key={one.id} finding={one} text={chapter.text} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Section>
      <Section title={t.revise}>
        <Action
          disabled={chosen === 0}
          run={async () => {
            setRevisionId(await start("revise"));
            scrollTo(0, 0);
          }}
        >
          {t.rewrite(chosen)}
        </Action>
      </Section>
    </>
  );
  return (
    <ChapterLayout chapter={chapter} margin={margin} marginLeads>
      {revisionId && (
        <div className="card stack">
          <Job<Jobs["revision"]["result"]> id={revisionId}>
            {({ rewrites }) => (
              <Form run={merge} submit={t.merge} look="primary">
                {rewrites.map(({ number, before, after }) => (
                  <div key={number} className="stack tight">
                    <Tick label={t.take} name="rewrite" value={number} defaultChecked />
                    <Comparison before={before} after={after} />
                  </div>
                ))}
              </Form>
            )}
          </Job>
          <button type="button" className="link" onClick={() => setRevisionId(null)}>
            {t.leave}
          </button>
        </div>
      )}
      <Prose text={chapter.text} highlights={highlightsOf(open)} />
    </ChapterLayout>
  );
}
