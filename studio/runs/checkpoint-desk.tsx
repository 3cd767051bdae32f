import { type ReactNode, use } from "react";
import type { CheckpointView } from "../../client/views.js";
import type { Approve } from "../../domain/runs/commands.js";
import { useKept } from "../client/kept.js";
import { LiveContext } from "../client/live.js";
import { langOf, useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { ArcReview, NextChapterNotes } from "../parts/advice.js";
import { Bullets, Fold, Section, Terms } from "../parts/blocks.js";
import { ChapterLabel } from "../parts/chapter-label.js";
import { Findings, highlightsOf } from "../parts/findings.js";
import { ChapterLink } from "../parts/links.js";
import { type Audit, Metrics } from "../parts/metrics.js";
import { Proposals } from "../parts/proposals.js";
import { Prose } from "../parts/prose.js";
import { headingOf } from "../words/format.js";
import { nameIn, words } from "../words/words.js";
import { Conceptions } from "./conceptions.js";
import { DeskLayout } from "./desk-layout.js";
import { RedoNote } from "./directions.js";
import { Foundation } from "./foundation.js";
import { PlanSheet } from "./plan-sheet.js";
import { Remedy } from "./remedy.js";
import { Verdict } from "./verdict.js";

const t = words({
  findings: ["Findings", "审稿意见"],
  clean: ["The reviewers found nothing.", "审稿没有发现问题。"],
  proposals: ["Proposed changes", "待定的改动"],
  story: ["The story so far", "前情"],
  threads: ["Open threads", "未收的伏笔"],
  ties: ["Relationships and ranks", "关系与境界"],
  reflection: ["Is it still about its theme?", "还扣着主题吗？"],
  theme: ["Theme", "主题"],
  version: [(n: number): string => `version ${n}`, (n: number): string => `第 ${n} 版`],
  edit: ["Edit it yourself", "自己动手改"],
  earlier: ["Read the chapter before", "读上一章"],
  revisions: ["Chapters that the audit would revise", "终审建议修改的章节"],
});
const questions = words({
  conception: ["Which book should it be?", "写成哪一本？"],
  foundation: ["The foundation is ready for you", "设定已就绪，请你过目"],
  plan: ["This plan is ready for you", "细纲已就绪，请你过目"],
  chapter: ["This chapter is ready for you", "这一章写好了，请你过目"],
  final: ["The book is written. This is its audit", "全书已写完，以下是终审结果"],
  quality: ["This is the best attempt, and it has not passed its checks", "这是最好的一稿，但仍未通过审校"],
});

function AuditSheet({ audit }: { audit: Audit }): ReactNode {
  const headings = useGet("/novels/{id}/contents", { path: useNovel().path }).data?.chapters.map(headingOf);
  return (
    <>
      <Metrics audit={audit} />
      {audit.revisions.length > 0 && (
        <Section title={t.revisions}>
          {audit.revisions.map(({ chapter, findings }) => (
            <div key={chapter} className="stack">
              <ChapterLink n={chapter}>{headings?.[chapter - 1]}</ChapterLink>
              <Findings findings={findings} />
            </div>
          ))}
        </Section>
      )}
    </>
  );
}

function Notes({
  checkpoint: { draft, notes, proposals, story, reflection },
}: {
  checkpoint: CheckpointView;
}): ReactNode {
  return (
    <>
      {draft && (
        <Section title={t.findings}>
          {draft.findings.length > 0 ? (
            <Findings findings={draft.findings} text={draft.text} />
          ) : (
            <p className="muted">{t.clean}</p>
          )}
        </Section>
      )}
      <NextChapterNotes notes={notes} />
      {proposals.length > 0 && (
        <Section title={t.proposals}>
          <Proposals proposals={proposals} />
        </Section>
      )}
      {story && (
        <div className="stack tight">
          {story.storySoFar && <Fold title={t.story}>{story.storySoFar}</Fold>}
          {story.openThreads.length > 0 && (
            <Fold title={t.threads}>
              <Bullets items={story.openThreads.map(({ name, setup }) => `${name} · ${setup}`)} />
            </Fold>
          )}
          {story.relationships.length + story.ranks.length > 0 && (
            <Fold title={t.ties}>
              <Bullets
                items={[
                  ...story.relationships.slice(-20).map(({ from, to, nature }) => `${from} → ${to} · ${nature}`),
                  ...story.ranks.map(({ name, rank }) => `${name} · ${rank}`),
                ]}
              />
            </Fold>
          )}
          {reflection && (
            <Fold title={t.reflection} open>
              <Terms
                rows={[
                  [t.theme, reflection.theme],
                  ...reflection.arcs.map(({ name, intended, lately }): [string, ReactNode] => [
                    name,
                    <Bullets key={name} items={[intended, ...lately]} />,
                  ]),
                ]}
              />
            </Fold>
          )}
        </div>
      )}
    </>
  );
}

export function CheckpointDesk({ checkpoint }: { checkpoint: CheckpointView }): ReactNode {
  const novel = useNovel();
  const live = use(LiveContext);
  const [chosen, setChoices] = useKept<Approve>(`choices:${checkpoint.id}`);
  const choices = chosen ?? { conception: checkpoint.development?.chosen ?? undefined };
  const { kind, chapter, development, foundation, founded, arc, plan, draft, audit } = checkpoint;
  if (!(kind in questions))
    return (
      <DeskLayout notes={<Notes checkpoint={checkpoint} />}>
        <Remedy checkpoint={checkpoint} />
        {live.draft && <Prose text={live.draft.text} />}
      </DeskLayout>
    );

  return (
    <>
      <DeskLayout notes={<Notes checkpoint={checkpoint} />}>
        <p className="eyebrow waiting">{nameIn(questions, kind)}</p>
        <h1 lang={langOf(novel)}>{draft?.title ?? plan?.title ?? novel.title}</h1>
        {chapter !== null && (
          <p className="row muted small">
            <span>
              <ChapterLabel n={chapter} />
              {draft?.version && draft.version > 1 && ` · ${t.version(draft.version)}`}
            </span>
            {kind === "chapter" && <ChapterLink n={chapter}>{t.edit}</ChapterLink>}
            {chapter > 1 && <ChapterLink n={chapter - 1}>{t.earlier}</ChapterLink>}
          </p>
        )}
        {!audit && !development && <RedoNote chapter={chapter ?? 0} version={draft?.version} />}
        {arc && (
          <div className="card">
            <ArcReview arc={arc} isLatest />
          </div>
        )}
        {development && (
          <Conceptions checkpointId={checkpoint.id} development={development} choices={choices} onChoose={setChoices} />
        )}
        {foundation && founded && (
          <Foundation foundation={foundation} founded={founded} choices={choices} onChoose={setChoices} />
        )}
        {plan && chapter !== null && <PlanSheet plan={plan} chapter={chapter} />}
        {draft && <Prose text={draft.text} highlights={highlightsOf(draft.findings)} />}
        {audit && <AuditSheet audit={audit} />}
      </DeskLayout>
      <Verdict checkpoint={checkpoint} choices={choices} />
    </>
  );
}
