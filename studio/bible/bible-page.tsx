import { Link, useNavigate, useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useNovel } from "../client/novel.js";
import { useUrlState } from "../client/search.js";
import { Jumps } from "../parts/jumps.js";
import { NotFound } from "../shell/dead-ends.js";
import { words } from "../words/words.js";
import { AsOf } from "./as-of.js";
import { Cards } from "./cards.js";
import { Changes, ChangesNotice } from "./changes.js";
import { Events } from "./events.js";
import { RedLines } from "./red-lines.js";
import { Search } from "./search.js";
import { Secrets } from "./secrets.js";
import { Sources } from "./sources.js";
import { Style } from "./style.js";
import { Threads } from "./threads.js";

const t = words({
  bible: ["Bible", "设定集"],
  events: ["Calendar and events", "日历与事件"],
  secrets: ["Secrets", "秘密"],
  search: ["Search the cards and the text", "检索卡片和正文"],
});
const tabs = words({
  cards: ["Cards", "卡片"],
  story: ["Story", "情节"],
  style: ["Style", "文风"],
  sources: ["Sources", "资料"],
});

const VIEWS = new Map(
  Object.entries({
    cards: <AsOf key="cards">{(bible) => <Cards bible={bible} />}</AsOf>,
    story: (
      <AsOf key="story">
        {(bible) => (
          <>
            <Jumps to={{ events: t.events, secrets: t.secrets }} />
            <Threads bible={bible} />
            <div id="events" className="halves">
              <Events bible={bible} />
              <div id="secrets">
                <Secrets bible={bible} />
              </div>
            </div>
          </>
        )}
      </AsOf>
    ),
    style: (
      <>
        <Style />
        <RedLines />
      </>
    ),
    sources: <Sources />,
    search: <Search />,
    changes: <Changes />,
  }),
);

function SearchBox(): ReactNode {
  const { id } = useNovel();
  const [{ q }] = useUrlState();
  const navigate = useNavigate();
  return (
    <form
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        const search = { q: event.currentTarget.querySelector("input")?.value.trim() || undefined };
        void navigate({ to: "/studio/novels/$id/bible/{-$tab}", params: { id, tab: "search" }, search });
      }}
    >
      <input key={q} type="search" aria-label={t.search} placeholder={t.search} maxLength={500} defaultValue={q} />
    </form>
  );
}

export function BiblePage(): ReactNode {
  const { id } = useNovel();
  const { tab = "cards" } = useParams({ strict: false });
  const [{ asOf }] = useUrlState();
  if (!VIEWS.has(tab)) return <NotFound />;
  return (
    <div className="stack wide">
      <h1 className="unseen">{t.bible}</h1>
      <div className="bible-bar">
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
            </Link>
          ))}
        </nav>
        <SearchBox />
      </div>
      {tab !== "changes" && <ChangesNotice />}
      {VIEWS.get(tab)}
    </div>
  );
}
