import { type ReactNode, useEffect } from "react";
import type { Chapter } from "../../client/views.js";
import { plainView, sliceWithMarks, withoutMarks } from "../../domain/text/marks.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll, useGet } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { recall } from "../client/storage.js";
import { Action } from "../parts/actions.js";
import { NextChapterNotes } from "../parts/advice.js";
import { Fold, Section } from "../parts/blocks.js";
import { Findings, highlightsOf } from "../parts/findings.js";
import { Impact } from "../parts/impacts.js";
import { ChapterLink } from "../parts/links.js";
import { type Highlight, Prose, Quote } from "../parts/prose.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Arrange, type ArrangeProps } from "./arrange.js";
import { ChapterLayout } from "./chapter-layout.js";
import { useRedLines } from "./red-lines.js";
import { Rewind } from "./rewind.js";
import { typingKey } from "./typing.js";

const t = words({
  version: [(n: number): string => `version ${n}`, (n: number): string => `第 ${n} 版`],
  released: ["released", "已发布"],
  turn: ["Turn the page", "翻页"],
  previous: ["← Previous", "← 上一章"],
  next: ["Next →", "下一章 →"],
  findings: ["Findings", "审稿意见"],
  clean: ["Nothing is flagged.", "没有标出的问题。"],
  redLines: [(n: number): string => `Red lines (${n})`, (n: number): string => `套话红线（${n}）`],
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
  unsaved: ["You have unsaved typing in this chapter.", "这一章有你尚未保存的修改。"],
  goOn: ["Go on editing", "接着改"],
});

/** A search result may have lost its paragraph breaks, so its first line is the next best thing. */
function soughtIn(text: string, quote = ""): Highlight[] {
  const sought = (part: string): string[] => [part, part.split("\n")[0]!, part.slice(0, 20)];
  const at = quote ? text.indexOf(quote) : -1;
  if (at >= 0) return [{ start: at, end: at + quote.length, kind: "sought", note: "" }];
  const view = plainView(text);
  const found = sought(withoutMarks(quote)).find((part) => part && view.text.includes(part));
  if (!found) return [];
  const start = view.text.indexOf(found);
  return [{ ...view.toStored({ start, end: start + found.length }), kind: "sought", note: "" }];
}

function Consequences({ chapter }: { chapter: Chapter }): ReactNode {
  const { path, status, settling, chaptersDone, chaptersRead } = useNovel();
  const [impact] =
    useGet("/novels/{id}/impacts", { path, query: { chapter: chapter.number, limit: 1 } }).data?.items ?? [];
  if (chapter.read)
    return (
      impact && (
        <Section title={t.breaks}>
          <Impact impact={impact} />
        </Section>
      )
    );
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

export function Reader({ chapter, onInserted }: ArrangeProps): ReactNode {
  const { id, path, chaptersDone } = useNovel();
  const { number, text } = chapter;
  const [{ quote }] = useUrlState();
  const redLines = useRedLines(text);
  const later = useAll("/novels/{id}/findings", { path, query: { chapter: number } }).data ?? [];
  const [report] = useGet("/novels/{id}/reports", { path, query: { after: number - 1, limit: 1 } }).data?.items ?? [];
  const findings = [
    ...chapter.findings.filter(
      (own) => !later.some(({ rule, quote: cited }) => rule === own.rule && cited === own.quote),
    ),
    ...later.filter(({ status, outdated }) => !outdated && (status === "open" || status === "confirmed")),
  ];
  useEffect(() => {
    if (quote) (document.querySelector("mark.sought") ?? document.body).scrollIntoView({ block: "center" });
  }, [quote]);

  const margin = (
    <>
      <small>
        {[common.words(chapter.words), t.version(chapter.version), chapter.released && t.released]
          .filter(Boolean)
          .join(" · ")}
      </small>
      <Consequences chapter={chapter} />
      <Section title={t.findings}>
        {findings.length > 0 ? (
          <Findings findings={findings} text={text} />
        ) : (
          redLines.length === 0 && <p className="muted">{t.clean}</p>
        )}
        {redLines.length > 0 && (
          <Fold title={t.redLines(redLines.length)}>
            {redLines.map(({ start, end, note }) => (
              <div key={start}>
                <Quote>{sliceWithMarks(text, { start, end })}</Quote>
                <small>{note}</small>
              </div>
            ))}
          </Fold>
        )}
      </Section>
      {report?.chapter === number && <NextChapterNotes notes={report.notes} />}
      <Arrange chapter={chapter} onInserted={onInserted} />
      <Rewind chapter={chapter} />
    </>
  );
  return (
    <ChapterLayout chapter={chapter} margin={margin}>
      {recall(typingKey(id, chapter)) !== null && (
        <p className="notice">
          {t.unsaved}{" "}
          <ChapterLink n={number} tab="edit">
            {t.goOn}
          </ChapterLink>
        </p>
      )}
      <Prose text={text} highlights={[...highlightsOf(findings), ...redLines, ...soughtIn(text, quote)]} />
      <nav className="row spread turn" aria-label={t.turn}>
        <span>{number > 1 && <ChapterLink n={number - 1}>{t.previous}</ChapterLink>}</span>
        {number < chaptersDone && <ChapterLink n={number + 1}>{t.next}</ChapterLink>}
      </nav>
    </ChapterLayout>
  );
}
