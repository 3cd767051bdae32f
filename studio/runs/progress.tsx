import { Link } from "@tanstack/react-router";
import { type ReactNode, use } from "react";
import { api } from "../client/http.js";
import { LiveContext, type Step } from "../client/live.js";
import { useNovel } from "../client/novel.js";
import { NextIsYours } from "../drafts/drafts.js";
import { Action } from "../parts/actions.js";
import { StatusMark } from "../parts/blocks.js";
import { ChapterLabel } from "../parts/chapter-label.js";
import { WaitForProvider } from "../parts/provider-wait.js";
import { spending } from "../words/format.js";
import { agents, common, statuses } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { ReadNow } from "./read-now.js";
import { WriteOn } from "./write-on.js";

const t = words({
  pause: ["Pause", "暂停"],
  resume: ["Resume", "继续"],
  read: [
    (done: number, all: number): string => `${done} of ${all} read`,
    (done: number, all: number): string => `已通读 ${done} / ${all} 章`,
  ],
  stalled: ["No progress for a while", "已有一段时间没有进展"],
  settling: ["Waiting for your edit to settle", "等你改完再往下写"],
  yours: ["Waiting for your chapter", "等你写完这一章"],
  thinking: ["thinking", "思考中"],
  finished: ["done", "完成"],
  working: ["at work", "工作中"],
});
const phases = words({
  foundation: ["Laying the foundation", "正在立设定"],
  researching: ["Researching", "正在查资料"],
  outlining: ["Outlining", "正在排大纲"],
  reading: ["Reading the book", "正在通读"],
  resting: ["Resting", "按节奏休息中"],
  finishing: ["Finishing", "正在收尾"],
});
const tasks = words({
  "story-developer": ["developing the idea", "想构思"],
  "story-critic": ["finding faults", "挑毛病"],
  "arc-reviewer": ["reviewing the book", "通读复盘"],
  coordinator: ["framing the work", "理清你的要求"],
  researcher: ["gathering facts", "查资料"],
  "world-builder": ["building the world", "搭建世界"],
  stylist: ["finding the voice", "试文风"],
  "character-designer": ["drawing the cast", "塑造人物"],
  plotter: ["plotting", "排情节"],
  planner: ["planning scenes", "排场景"],
  writer: ["writing", "写正文"],
  polisher: ["polishing", "改套话"],
  checker: ["checking continuity", "查前后矛盾"],
  editor: ["judging the chapter", "审稿"],
  archivist: ["updating the bible", "记入设定集"],
  summarizer: ["summing up", "写摘要"],
  publisher: ["writing the blurb", "写简介"],
});

function Steps({ steps }: { steps: Step[] }): ReactNode {
  const [first] = steps;
  if (!first) return null;
  return (
    <ul className="steps">
      {first.chapter !== null && (
        <li className="finished">
          <ChapterLabel n={first.chapter} />
          {first.round > 1 && ` · ${common.round(first.round)}`}
        </li>
      )}
      {steps.map(({ agent, state }) => (
        <li key={agent} className={state}>
          <span>{nameIn(agents, agent)}</span>
          <span>{state === "started" ? (agent in tasks ? nameIn(tasks, agent) : t.working) : t[state]}</span>
        </li>
      ))}
    </ul>
  );
}

function Control(): ReactNode {
  const { path, status, place, isReading, chaptersDone, chaptersRead } = useNovel();
  if (place !== "library" || status === "waiting") return null;
  if (status === "running" || (isReading && status === "idle"))
    return <Action run={() => api.post("/novels/{id}/pause", { path })}>{t.pause}</Action>;
  return (
    <div className="row">
      {chaptersRead < chaptersDone && !isReading && <ReadNow />}
      {status === "paused" || status === "cancelled" ? (
        <Action look="primary" run={() => api.post("/novels/{id}/resume", { path })}>
          {t.resume}
        </Action>
      ) : (
        <WriteOn look={status === "idle" ? "primary" : "plain"} />
      )}
    </div>
  );
}

export function Progress(): ReactNode {
  const {
    id,
    path,
    status,
    phase,
    providerWait,
    stalledSince,
    settling,
    authorHasNext,
    chaptersDone,
    chaptersPlanned,
    chaptersRead,
    isReading,
    usage,
  } = useNovel();
  const { steps } = use(LiveContext);
  const isRunning = status === "running";
  const waits = authorHasNext && phase === "resting" ? t.yours : settling && t.settling;
  const held = stalledSince ? t.stalled : providerWait ? statuses.throttled : waits;
  const done = common.progress(chaptersDone, chaptersPlanned);
  return (
    <div className="progress stack">
      <div className="row spread">
        <span role="status">
          {isRunning && (held || phase in phases) ? (
            <span className="status running">{held ?? nameIn(phases, phase)}</span>
          ) : (
            <StatusMark status={status} />
          )}
        </span>
        <Control />
      </div>
      <progress value={phase === "reading" ? chaptersRead : chaptersDone} max={chaptersPlanned} aria-label={done} />
      <small>
        {(isRunning && phase === "reading") || (isReading && chaptersRead < chaptersDone)
          ? t.read(chaptersRead, chaptersDone)
          : done}
        {usage.calls > 0 && (
          <Link to="/studio/novels/$id/dashboard/{-$tab}" params={{ id, tab: undefined }} className="quiet">
            {spending(usage)}
          </Link>
        )}
      </small>
      <NextIsYours />
      {providerWait ? (
        <WaitForProvider wait={providerWait} retry={() => api.post("/novels/{id}/retry", { path })} />
      ) : (
        isRunning && phase !== "resting" && <Steps steps={steps} />
      )}
    </div>
  );
}
