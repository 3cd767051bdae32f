import { Link, useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Calls } from "../calls/calls.js";
import { WriterContext } from "../calls/context.js";
import { Trajectory } from "../calls/trajectory.js";
import { useNovel } from "../client/novel.js";
import { useUrlState } from "../client/search.js";
import { ChapterChoice } from "../parts/chapter-label.js";
import { TemporalLink } from "../parts/links.js";
import { AuthorshipRecord } from "../serial/authorship.js";
import { NotFound } from "../shell/dead-ends.js";
import { words } from "../words/words.js";
import { DashboardPage } from "./dashboard-page.js";

const t = words({
  title: ["Figures", "数据"],
  temporal: ["The workflow in Temporal", "在 Temporal 中查看工作流"],
  chapter: ["Chapter", "哪一章"],
  all: ["Blank shows all.", "留空即全部。"],
  next: ["Blank shows the next.", "留空即下一章。"],
});
const tabs = words({
  overview: ["Overview", "概览"],
  authorship: ["Authorship", "创作记录"],
  calls: ["Calls", "调用"],
  trajectory: ["Trajectory", "查证轨迹"],
  context: ["The writer's context", "执笔的上下文"],
});

/** What the agents were asked and answered, for one chapter or for all. */
function Journal({ tab }: { tab: string }): ReactNode {
  const { links, chaptersDone } = useNovel();
  const [{ chapter }, setSearch] = useUrlState();
  return (
    <>
      <h1 className="unseen">{t.title}</h1>
      <div className="row spread bottom">
        <div className="short">
          <ChapterChoice
            label={t.chapter}
            hint={tab === "context" ? t.next : t.all}
            to={chaptersDone + 1}
            unchosen
            value={chapter ?? ""}
            onChange={({ target }) => setSearch({ chapter: Number(target.value) || undefined })}
          />
        </div>
        <TemporalLink href={links.temporal}>{t.temporal}</TemporalLink>
      </div>
      {tab === "calls" && <Calls chapter={chapter} />}
      {tab === "trajectory" && <Trajectory chapter={chapter} />}
      {tab === "context" && <WriterContext chapter={chapter} />}
    </>
  );
}

export function FiguresPage(): ReactNode {
  const { id } = useNovel();
  const { tab = "overview" } = useParams({ strict: false });
  const [{ chapter }] = useUrlState();
  if (!Object.hasOwn(tabs, tab)) return <NotFound />;
  return (
    <div className="stack wide">
      <nav className="tabs under" aria-label={t.title}>
        {Object.entries(tabs).map(([name, label]) => (
          <Link
            key={name}
            to="/studio/novels/$id/dashboard/{-$tab}"
            params={{ id, tab: name === "overview" ? undefined : name }}
            search={{ chapter }}
            activeOptions={{ exact: true, includeSearch: false }}
          >
            {label}
          </Link>
        ))}
      </nav>
      {tab === "overview" ? <DashboardPage /> : tab === "authorship" ? <AuthorshipRecord /> : <Journal tab={tab} />}
    </div>
  );
}
