import { Link, useRouter } from "@tanstack/react-router";
import { Fragment, memo, type MouseEvent, type ReactNode, useDeferredValue, useMemo, useState } from "react";
import type { Contents } from "../../client/views.js";
import { langOf, useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { ChapterLink } from "../parts/links.js";
import { Empty, Loaded } from "../parts/states.js";
import { count, headingOf } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { DeletedChapters } from "./deleted-chapters.js";

const t = words({
  title: ["Contents", "目录"],
  find: ["Find a chapter by number or title", "按序号或标题找章节"],
  none: ["No chapter is written yet.", "还没有写出任何一章。"],
  noMatch: ["No chapter has that number or title.", "没有这个序号或标题的章节。"],
  byHand: ["Write the next chapter yourself", "自己写下一章"],
  check: ["Check for contradictions", "查前后矛盾"],
  released: ["Released", "已发布"],
});

type Line = Contents["chapters"][number];

/** The browser lays out only the runs that are in view. The style sheet's guess at a run's height assumes this size. */
const RUN = 50;

const Lines = memo(function Lines({
  lines,
  base,
  released,
}: {
  lines: Line[];
  base: string;
  released: number;
}): ReactNode {
  return Array.from({ length: Math.ceil(lines.length / RUN) }, (_, run) => (
    <div key={run} className="run">
      {lines.slice(run * RUN, (run + 1) * RUN).map((line) => (
        <Fragment key={line.id}>
          {line.volume && <h2>{line.volume}</h2>}
          <a className="line" href={`${base}/${line.number}`}>
            <span>{headingOf(line)}</span>
            <small>
              {line.number <= released && `${t.released} · `}
              {count(line.words)}
            </small>
          </a>
        </Fragment>
      ))}
    </div>
  ));
});

function Table({ chapters }: { chapters: Line[] }): ReactNode {
  const novel = useNovel();
  const { history } = useRouter();
  const [typed, setTyped] = useState("");
  const sought = useDeferredValue(typed.trim().toLowerCase());
  const lines = useMemo(
    () => chapters.filter((line) => String(line.number) === sought || headingOf(line).toLowerCase().includes(sought)),
    [chapters, sought],
  );
  // One handler for thousands of plain links, where as many router links would each follow the route.
  const open = (event: MouseEvent): void => {
    const link = (event.target as Element).closest("a");
    if (!link || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    history.push(link.pathname);
  };
  if (chapters.length === 0) return <Empty>{t.none}</Empty>;
  return (
    <>
      <input
        type="search"
        aria-label={t.find}
        placeholder={t.find}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {lines.length === 0 && <Empty>{t.noMatch}</Empty>}
      <div className="contents" lang={langOf(novel)} onClick={open}>
        <Lines lines={lines} base={`/studio/novels/${novel.id}/chapters`} released={novel.released} />
      </div>
    </>
  );
}

export function ContentsPage(): ReactNode {
  const { id, path, chaptersDone } = useNovel();
  const contents = useGet("/novels/{id}/contents", { path });
  const total = contents.data?.chapters.reduce((sum, line) => sum + line.words, 0);
  return (
    <div className="column stack">
      <h1>{t.title}</h1>
      <div className="row spread small">
        <span className="muted">
          {common.chapters(chaptersDone)}
          {total !== undefined && ` · ${common.words(total)}`}
        </span>
        <span className="row">
          {chaptersDone > 0 && (
            <Link to="/studio/novels/$id/chapters/contradictions" params={{ id }}>
              {t.check}
            </Link>
          )}
          <ChapterLink n={chaptersDone + 1} writes>
            {t.byHand}
          </ChapterLink>
        </span>
      </div>
      <Loaded query={contents}>{({ chapters }) => <Table chapters={chapters} />}</Loaded>
      <DeletedChapters />
    </div>
  );
}
