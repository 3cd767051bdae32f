import { Link, useParams } from "@tanstack/react-router";
import { lazy, type ReactNode, Suspense, useEffect, useEffectEvent, useState } from "react";
import type { Bible } from "../../domain/bible/bible.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { useSettled } from "../client/settled.js";
import { Loaded, Loading } from "../parts/states.js";
import { NotFound } from "../shell/dead-ends.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Cards } from "./cards.js";
import { Changes } from "./changes.js";
import { Events } from "./events.js";
import { RedLines } from "./red-lines.js";
import { Search } from "./search.js";
import { Sources } from "./sources.js";
import { Style } from "./style.js";
import { Threads } from "./threads.js";

const Relationships = lazy(async () => ({ default: (await import("./relationships.js")).Relationships }));

const t = words({
  bible: ["Bible", "设定集"],
  asOf: ["The world as of", "查看时点"],
  after: [(n: number): string => `End of chapter ${n}`, (n: number): string => `第 ${n} 章结束时`],
  latest: [(n: number): string => `Chapter ${n} and on`, (n: number): string => `第 ${n} 章结束时及以后`],
  unread: [
    (n: number): string => `Chapters not yet read into the bible: ${n}. They are read when the novel goes on.`,
    (n: number): string => `还有 ${n} 章没有读入设定集，续写时会先通读。`,
  ],
});
const tabs = words({
  cards: ["Cards", "卡片"],
  relationships: ["Relationships", "关系"],
  threads: ["Threads", "伏笔"],
  events: ["Events", "事件"],
  search: ["Search and ask", "检索与提问"],
  style: ["Style", "文风"],
  "red-lines": ["Red lines", "红线"],
  sources: ["Sources", "资料"],
  changes: ["Changes", "改动"],
});

type DatedView = (props: { bible: Bible }) => ReactNode;

const DATED = new Map<string, DatedView>(
  Object.entries({ cards: Cards, relationships: Relationships, threads: Threads, events: Events }),
);
const TIMELESS = new Map(
  Object.entries({
    search: Search,
    style: Style,
    "red-lines": RedLines,
    sources: Sources,
    changes: Changes,
  }),
);

function AsOf({ View }: { View: DatedView }): ReactNode {
  const { path, chaptersDone, chaptersRead } = useNovel();
  const [search, setSearch] = useUrlState();
  // Undefined follows the novel as it grows.
  const [dragged, setDragged] = useState(search.asOf);
  const asOf = useSettled(dragged, 120);
  const keepInUrl = useEffectEvent(() => asOf !== search.asOf && setSearch({ asOf }));
  useEffect(() => void keepInUrl(), [asOf]);
  const bible = useGet("/novels/{id}/bible", { path, query: { asOf } }, { keep: true });
  const shown = Math.min(dragged ?? chaptersDone, chaptersDone);
  const said = shown === 0 ? common.beforeStory : (dragged === undefined ? t.latest : t.after)(shown);
  return (
    <>
      {chaptersDone > 0 && (
        <div className="slider">
          <label htmlFor="as-of">{t.asOf}</label>
          <input
            id="as-of"
            type="range"
            min={0}
            max={chaptersDone}
            value={shown}
            aria-valuetext={said}
            onChange={({ target: { valueAsNumber: n } }) => setDragged(n < chaptersDone ? n : undefined)}
          />
          <b>{said}</b>
        </div>
      )}
      {chaptersRead < chaptersDone && <p className="notice">{t.unread(chaptersDone - chaptersRead)}</p>}
      <Suspense fallback={<Loading />}>
        <Loaded query={bible}>{(data) => <View bible={data} />}</Loaded>
      </Suspense>
    </>
  );
}

export function BiblePage(): ReactNode {
  const { id, pendingProposals } = useNovel();
  const { tab = "cards" } = useParams({ strict: false });
  const [{ asOf }] = useUrlState();
  const [dated, Timeless = NotFound] = [DATED.get(tab), TIMELESS.get(tab)];
  return (
    <div className="stack wide">
      <h1 className="unseen">{t.bible}</h1>
      <nav className="tabs under" aria-label={t.bible}>
        {Object.entries(tabs).map(([name, label]) => (
          <Link
            key={name}
            to="/studio/novels/$id/bible/{-$tab}"
            params={{ id, tab: name === "cards" ? undefined : name }}
            search={{ asOf }}
            activeOptions={{ exact: true, includeSearch: false }}
          >
            {label}
            {name === "changes" && pendingProposals > 0 && ` (${pendingProposals})`}
          </Link>
        ))}
      </nav>
      {dated ? <AsOf View={dated} /> : <Timeless />}
    </div>
  );
}
