import { Link, Outlet, useParams } from "@tanstack/react-router";
import { type ReactNode, useMemo } from "react";
import type { NovelView } from "../../client/views.js";
import { api, Problem } from "../client/http.js";
import { LiveContext, useLive } from "../client/live.js";
import { langOf, NovelContext } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { useCarriedTyping } from "../drafts/unsent.js";
import { Action } from "../parts/actions.js";
import { RehearsalMark } from "../parts/blocks.js";
import { Loaded } from "../parts/states.js";
import { AfterImport } from "../runs/after-import.js";
import { common, statuses } from "../words/terms.js";
import { words } from "../words/words.js";
import { NotFound } from "./dead-ends.js";
import { Page } from "./page.js";

const t = words({
  novel: ["Novel", "小说"],
  desk: ["Desk", "书桌"],
  write: ["Write", "写作"],
  outline: ["Outline", "大纲"],
  bible: ["Bible", "设定集"],
  figures: ["Figures", "数据"],
  book: ["Book", "成书"],
  shelf: ["This is the copy that a rewind shelved.", "这是回退时留存的副本。"],
  bin: ["This novel is in the bin.", "这部小说在回收站里。"],
  restore: ["Make it a working novel", "放回书架"],
});

function OpenNovel({ view }: { view: NovelView }): ReactNode {
  const novel = useMemo(() => ({ ...view, path: { id: view.id } }), [view]);
  useCarriedTyping(novel.id);
  const live = useLive(novel);
  const { id, place, status } = novel;
  const heading = (
    <>
      <span className="novel-title" lang={langOf(novel)}>
        {novel.title}
      </span>
      <RehearsalMark of={novel} />
    </>
  );
  const links = (
    <>
      <Link to="/studio/novels/$id/chapters" params={{ id }}>
        {t.write}
      </Link>
      <Link to="/studio/novels/$id/outline/{-$tab}" params={{ id, tab: undefined }}>
        {t.outline}
      </Link>
      <Link to="/studio/novels/$id/bible/{-$tab}" params={{ id, tab: undefined }}>
        {t.bible}
      </Link>
      <Link to="/studio/novels/$id" params={{ id }} activeOptions={{ exact: true }}>
        {t.desk}
        {status === "waiting" && <span className="dot" role="img" aria-label={statuses.waiting} />}
      </Link>
      <Link to="/studio/novels/$id/book" params={{ id }}>
        {t.book}
      </Link>
      <Link to="/studio/novels/$id/dashboard/{-$tab}" params={{ id, tab: undefined }}>
        {t.figures}
      </Link>
    </>
  );
  return (
    <NovelContext value={novel}>
      <LiveContext value={live}>
        <Page
          title={novel.rehearsal ? `${novel.title} · ${common.rehearsal}` : novel.title}
          heading={heading}
          links={links}
        >
          {(place === "shelf" || place === "bin") && (
            <div className="notice row spread away">
              {t[place]}
              <Action run={() => api.post("/novels/{id}/restore", { path: novel.path })}>{t.restore}</Action>
            </div>
          )}
          <AfterImport />
          <Outlet />
        </Page>
      </LiveContext>
    </NovelContext>
  );
}

export function NovelFrame(): ReactNode {
  const { id = "" } = useParams({ strict: false });
  // Spending changes with no event of its own.
  const query = useGet("/novels/{id}", { path: { id } }, { every: 3000 });
  if (query.data) return <OpenNovel key={id} view={query.data} />;
  const isMissing = query.error instanceof Problem && query.error.status < 500;
  return <Page title={t.novel}>{isMissing ? <NotFound /> : <Loaded query={query}>{() => null}</Loaded>}</Page>;
}
