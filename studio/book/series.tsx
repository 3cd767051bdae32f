import type { ReactNode } from "react";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useOnward } from "../client/onward.js";
import { useDrafts } from "../drafts/drafts.js";
import { Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Area, Field, Tick, type Values } from "../parts/fields.js";
import { ReadNow } from "../runs/read-now.js";
import { words } from "../words/words.js";

const t = words({
  title: ["Series", "系列"],
  place: [
    (n: number, before: string): string => `This is book ${n}. It began with the world as “${before}” left it.`,
    (n: number, before: string): string => `这是第 ${n} 部，开篇时的人物和设定接自《${before}》。`,
  ],
  lacks: [
    (n: number): string =>
      `Chapters of the earlier books that had not been read by then: ${n}. Their text is recalled, but their people, deaths and threads are not in this bible.`,
    (n: number): string => `当时前作还有 ${n} 章没有通读。那些原文查得到，但其中的人物、生死和伏笔不在本书的设定集里。`,
  ],
  about: [
    "The next book starts at chapter 1, with the cast, world, facts and open threads as this one leaves them.",
    "下一部从第一章写起，人物、世界、事实和未收的伏笔，都照这一部结束时的样子带过去。",
  ],
  open: ["Start the next book…", "写下一部……"],
  start: ["Start the next book", "写下一部"],
  premise: ["What is it about?", "这一部讲什么？"],
  name: ["Title", "书名"],
  free: [
    "It costs nothing, and nothing is written until you say. Later changes to this book will not reach it.",
    "不花钱，你开口之前也不会动笔。此后再改这一部，不会影响下一部。",
  ],
  unread: [
    (n: number): string =>
      `Chapters of this book that are not in its bible: ${n}. The next book would not know who died in them. Read them first.`,
    (n: number): string => `这一部还有 ${n} 章没读入设定集，下一部不会知道其中谁死了、出了什么事。建议先通读。`,
  ],
  drafts: [
    (n: number): string => `Drafts that are not in the book yet: ${n}. They are left behind, so put them in first.`,
    (n: number): string => `还有 ${n} 份草稿没收入书中，它们不会带过去，建议先收入。`,
  ],
  anyway: ["Start it without them", "不等了，照样开始"],
  undecided: [
    (n: number): string => `Proposed changes to the bible that you have not decided: ${n}. They are left behind.`,
    (n: number): string => `设定集还有 ${n} 条改动待你决定，它们不会带过去。`,
  ],
});

export function Series(): ReactNode {
  const { path, series, place, status, isReading, chaptersDone, chaptersRead, pendingProposals } = useNovel();
  const goOn = useOnward();
  const drafts = useDrafts().filter(({ setAside }) => !setAside).length;
  async function start(values: Values): Promise<void> {
    const body = { premise: values.required("premise"), title: values.text("title") };
    const { id } = await api.post("/novels/{id}/sequel", { path, body });
    await goOn({ to: "/studio/novels/$id", params: { id } });
  }
  const mayStart = place === "library" && chaptersDone > 0;
  const unread = chaptersDone - chaptersRead;
  if (!mayStart && !series?.follows) return null;
  return (
    <Section title={t.title}>
      {series?.follows && <p>{t.place(series.number, series.follows)}</p>}
      {series && series.unread > 0 && <p className="notice">{t.lacks(series.unread)}</p>}
      {mayStart && (
        <>
          <small>{t.about}</small>
          <div className="row">
            <Ask label={t.open} title={t.start} submit={t.start} look="plain" keep="sequel" run={start}>
              <Area label={t.premise} name="premise" required />
              <Field label={t.name} name="title" maxLength={200} />
              {unread > 0 && <p className="notice">{t.unread(unread)}</p>}
              {unread > 0 && <Tick label={t.anyway} name="anyway" required />}
              {drafts > 0 && <p className="notice">{t.drafts(drafts)}</p>}
              {pendingProposals > 0 && <p className="notice">{t.undecided(pendingProposals)}</p>}
              <small>{t.free}</small>
            </Ask>
            {unread > 0 && !isReading && status !== "running" && <ReadNow />}
          </div>
        </>
      )}
    </Section>
  );
}
