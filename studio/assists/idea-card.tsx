import { type ReactNode, useState } from "react";
import type { Idea } from "../../domain/assists/assist.js";
import { useEditor } from "../chapters/editor-handle.js";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { Action } from "../parts/actions.js";
import { ChapterLink } from "../parts/links.js";
import { listed } from "../words/format.js";
import { words } from "../words/words.js";

const t = words({
  threads: ["Grows from: ", "接的线索："],
  write: ["Write it here", "就从这里写"],
  planNext: ["Make it the next chapter's plan", "定为下一章的细纲"],
  planThis: ["Make it this chapter's plan", "定为本章的细纲"],
  planned: ["It is now the plan of ", "已定为细纲："],
});

export function IdeaCard({ idea, write }: { idea: Idea; write: (beats: string) => Promise<void> }): ReactNode {
  const novel = useNovel();
  const { number } = useEditor();
  const [isPlanned, setPlanned] = useState(false);
  const next = novel.chaptersDone + 1;
  const [, ...paragraphs] = idea.text.split("\n\n");
  const beats = idea.plan.scenes.map(({ action }) => action).join("\n");
  async function plan(): Promise<void> {
    await api.put("/novels/{id}/plans/{n}", { path: { id: novel.id, n: next }, body: { plan: idea.plan } });
    setPlanned(true);
  }
  return (
    <>
      <div className="stack tight idea" lang={langOf(novel)}>
        <h3>{idea.title}</h3>
        {paragraphs.map((paragraph, at) => (
          <p key={at} className={at > 0 && at === paragraphs.length - 1 ? "muted" : ""}>
            {paragraph}
          </p>
        ))}
        {idea.threads.length > 0 && <small>{t.threads + listed(idea.threads)}</small>}
      </div>
      <div className="row">
        {isPlanned ? (
          <small role="status">
            {t.planned}
            <ChapterLink n={next} writes />
          </small>
        ) : (
          number >= novel.chaptersDone && <Action run={plan}>{number === next ? t.planThis : t.planNext}</Action>
        )}
        <Action look="link" run={() => write(beats)}>
          {t.write}
        </Action>
      </div>
    </>
  );
}
