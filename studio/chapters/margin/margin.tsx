import type { ReactNode } from "react";
import type { Chapter } from "../../../client/views.js";
import { api } from "../../client/http.js";
import { useNovel } from "../../client/novel.js";
import { useGet } from "../../client/queries.js";
import { PendingDrafts } from "../../drafts/drafts.js";
import { SetAside } from "../../drafts/set-aside.js";
import { Action } from "../../parts/actions.js";
import { NextChapterNotes } from "../../parts/advice.js";
import { ChapterImpacts } from "../../parts/impacts.js";
import { Fold, Section } from "../../parts/blocks.js";
import { Publishing } from "../../serial/publishing.js";
import { SensitiveHits } from "../../serial/sensitive-hits.js";
import { words } from "../../words/words.js";
import { useEditor } from "../editor-handle.js";
import { Rewind } from "../rewind.js";
import { Split } from "../split.js";
import { ComingPlan } from "./coming-plan.js";
import { Draft } from "./draft.js";
import { NameCard } from "./name-card.js";
import { Notes } from "./notes.js";
import { Versions } from "./versions.js";

const t = words({
  split: ["Split this chapter", "拆分本章"],
  breaks: ["What your edit touches", "这次修改的影响"],
  unread: [
    "The archivist has yet to read this text into the bible. After that, what it changes is shown here.",
    "这一版还没有读入设定集。读完之后，它带来的改动会显示在这里。",
  ],
  settling: [
    "You have saved several times, so it is read once you stop, within a minute.",
    "你连着保存了几次，停手之后一分钟内就会读。",
  ],
  readNow: [(n: number): string => `Read unread chapters now (${n})`, (n: number): string => `现在通读未读的 ${n} 章`],
});

function Consequences({ chapter }: { chapter: Chapter }): ReactNode {
  const { path, status, settling, chaptersDone, chaptersRead } = useNovel();
  if (chapter.read) return <ChapterImpacts chapter={chapter.number} title={t.breaks} />;
  if (chapter.via === "import") return null;
  return (
    <Section title={t.breaks}>
      <p className="muted">{t.unread}</p>
      {settling && <p className="muted">{t.settling}</p>}
      {(settling || ["idle", "paused", "cancelled"].includes(status)) && (
        <Action run={() => api.post("/novels/{id}/read", { path })}>{t.readNow(chaptersDone - chaptersRead)}</Action>
      )}
    </Section>
  );
}

/** They are for the chapter after theirs, so an author who writes that one sees them too. */
function EditorsNotes({ on }: { on: number }): ReactNode {
  const { path } = useNovel();
  const reports = useGet("/novels/{id}/reports", on > 0 ? { path, query: { after: on - 1, limit: 1 } } : null);
  const [report] = reports.data?.items ?? [];
  return report?.chapter === on && <NextChapterNotes notes={report.notes} />;
}

export function Margin(): ReactNode {
  const { chapter, number } = useEditor();
  return (
    <>
      <NameCard />
      <Notes />
      <SensitiveHits />
      <Draft />
      {chapter && <Consequences chapter={chapter} />}
      <div className="stack tight">
        {chapter ? <Publishing chapter={chapter} /> : <ComingPlan />}
        <EditorsNotes on={chapter ? number : number - 1} />
        {chapter && (
          <>
            <Versions chapter={chapter} />
            {!chapter.locked && (
              <Fold title={t.split}>
                <Split chapter={chapter} />
              </Fold>
            )}
            <Rewind chapter={chapter} />
          </>
        )}
        <SetAside />
      </div>
      <PendingDrafts besides={chapter?.id} />
    </>
  );
}
