import { Link, useParams } from "@tanstack/react-router";
import { type ReactNode, use, useEffect, useState } from "react";
import { LiveContext } from "../client/live.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Loaded } from "../parts/states.js";
import { NotFound } from "../shell/dead-ends.js";
import { words } from "../words/words.js";
import { ComingCards } from "./coming-cards.js";
import { WholePlot } from "./whole-plot.js";
import { WrittenCards } from "./written-cards.js";

const t = words({ outline: ["Outline", "大纲"] });
const tabs = words({ cards: ["Chapter by chapter", "分章"], plot: ["The whole book", "全书"] });

/** Few at first, so that the coming chapters are in view without scrolling. */
const WRITTEN = { first: 4, more: 48 };

function Board(): ReactNode {
  const [last, setLast] = useState(WRITTEN.first);
  const board = useGet("/novels/{id}/board", { path: useNovel().path, query: { last } }, { keep: true });
  // Only an agent's step tells that a chapter has been begun.
  const { steps } = use(LiveContext);
  const { refetch } = board;
  useEffect(() => {
    if (steps.length > 0) void refetch();
  }, [steps, refetch]);
  return (
    <Loaded query={board}>
      {(loaded) => (
        <>
          {loaded.written.length > 0 && <WrittenCards board={loaded} onEarlier={() => setLast(last + WRITTEN.more)} />}
          <ComingCards board={loaded} />
        </>
      )}
    </Loaded>
  );
}

export function OutlinePage(): ReactNode {
  const { id } = useNovel();
  const { tab = "cards" } = useParams({ strict: false });
  if (!Object.hasOwn(tabs, tab)) return <NotFound />;
  return (
    <div className="stack wide">
      <h1 className="unseen">{t.outline}</h1>
      <nav className="tabs under" aria-label={t.outline}>
        {Object.entries(tabs).map(([name, label]) => (
          <Link
            key={name}
            to="/studio/novels/$id/outline/{-$tab}"
            params={{ id, tab: name === "cards" ? undefined : name }}
            activeOptions={{ exact: true }}
          >
            {label}
          </Link>
        ))}
      </nav>
      {tab === "cards" ? <Board /> : <WholePlot />}
    </div>
  );
}
