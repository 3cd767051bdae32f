import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { NovelView } from "../../client/views.js";
import { api } from "../client/http.js";
import { langOf } from "../client/novel.js";
import { useAll } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { Action, Ask } from "../parts/actions.js";
import { RehearsalMark, StatusMark } from "../parts/blocks.js";
import { Cover } from "../parts/cover.js";
import { Loaded } from "../parts/states.js";
import { Page } from "../shell/page.js";
import { moment, costOf } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { NewNovel } from "./new-novel.js";

const t = words({
  shelf: ["Shelf", "书架"],
  places: ["Places", "分区"],
  restore: ["Put it back on the shelf", "放回书架"],
  series: [(title: string): string => `The “${title}” series`, (title: string): string => `《${title}》系列`],
  book: [(n: number): string => `Book ${n}`, (n: number): string => `第 ${n} 部`],
  purge: ["Delete for good", "彻底删除"],
  purging: [
    (title: string): string => `“${title}” will be removed with every version and its bible. This cannot be undone.`,
    (title: string): string => `《${title}》连同全部版本和设定都会被删除，无法恢复。`,
  ],
});
const places = words({
  library: ["Your novels", "我的小说"],
  shelf: ["Shelved copies", "回退留存"],
  bin: ["Bin", "回收站"],
});
const empties = words({
  library: ["No novels yet. One sentence above starts the first.", "还没有小说。在上面写一句话，就能开始第一部。"],
  shelf: [
    "When you rewind a novel, a copy of its whole story is kept here.",
    "回退一部小说时，回退前全部故事的副本会留在这里。",
  ],
  bin: ["The bin is empty.", "回收站是空的。"],
});

const waits = ({ status }: NovelView): number => Number(status === "waiting");

/** At the desk while the agents are at work or wait for an answer, and otherwise where the author writes. */
function opensAt({
  status,
  checkpoint,
  chaptersDone,
}: NovelView): "/studio/novels/$id" | "/studio/novels/$id/chapters" {
  const isAtDesk = status === "running" || checkpoint !== null || chaptersDone === 0;
  return isAtDesk ? "/studio/novels/$id" : "/studio/novels/$id/chapters";
}

function Spine({ novel }: { novel: NovelView }): ReactNode {
  const { id, title, chaptersDone, chaptersPlanned, usage, place } = novel;
  const progress = common.progress(chaptersDone, chaptersPlanned);
  return (
    <li>
      <Link to={opensAt(novel)} params={{ id }} className="spine">
        <Cover novel={novel} />
        <div>
          <h2 lang={langOf(novel)}>{title}</h2>
          <div className="row">
            <StatusMark status={novel.providerWait ? "throttled" : novel.status} />
            <RehearsalMark of={novel} />
          </div>
          <progress value={chaptersDone} max={chaptersPlanned} aria-hidden />
          <small>
            {novel.series && `${t.book(novel.series.number)} · `}
            {progress}
            {usage.cost || usage.partlyPriced ? ` · ${costOf(usage)}` : ""}
            {place === "shelf" && ` · ${moment(novel.createdAt)}`}
          </small>
        </div>
      </Link>
      {place !== "library" && (
        <div className="row spine-acts">
          <Action run={() => api.post("/novels/{id}/restore", { path: { id } })}>{t.restore}</Action>
          {place === "bin" && (
            <Ask
              label={t.purge}
              submit={t.purge}
              look="link danger"
              run={() => api.post("/novels/{id}/purge", { path: { id } })}
            >
              <p>{t.purging(title)}</p>
            </Ask>
          )}
        </div>
      )}
    </li>
  );
}

/** A series stands where its first listed book would, and has a row of its own. */
function Shelf({ novels }: { novels: NovelView[] }): ReactNode {
  const groups = new Map<string, NovelView[]>();
  for (const novel of novels.toSorted((a, b) => waits(b) - waits(a))) {
    const key = novel.series?.id ?? novel.id;
    groups.set(key, [...(groups.get(key) ?? []), novel]);
  }
  return (
    <ul className="shelf">
      {Array.from(groups, ([key, group]) => {
        const books = group.toSorted(
          (a, b) => (a.series?.number ?? 0) - (b.series?.number ?? 0) || a.createdAt.localeCompare(b.createdAt),
        );
        const spines = books.map((novel) => <Spine key={novel.id} novel={novel} />);
        const [first] = books;
        if (books.length === 1 || !first?.series) return spines;
        const name = t.series(first.series.number === 1 ? first.title : first.series.title);
        return (
          <li key={key} className="series">
            <p className="eyebrow">{name}</p>
            <ul className="shelf" aria-label={name}>
              {spines}
            </ul>
          </li>
        );
      })}
    </ul>
  );
}

export function ShelfPage(): ReactNode {
  const [search] = useUrlState();
  const place = search.place === "shelf" || search.place === "bin" ? search.place : "library";
  const novels = useAll("/novels", { query: { place } }, { every: 4000 });
  return (
    <Page title={t.shelf}>
      <NewNovel />
      <nav className="tabs under" aria-label={t.places}>
        {Object.entries(places).map(([name, label]) => (
          <Link
            key={name}
            to="/"
            search={{ place: name === "library" ? undefined : name }}
            activeOptions={{ exact: true }}
            resetScroll={false}
          >
            {label}
          </Link>
        ))}
      </nav>
      <Loaded query={novels} empty={empties[place]}>
        {(all) => <Shelf novels={all} />}
      </Loaded>
    </Page>
  );
}
