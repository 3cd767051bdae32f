import type { ReactNode } from "react";
import type { Chapter } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useOnward } from "../client/onward.js";
import { refresh, useGet } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Bullets, Fold, Terms } from "../parts/blocks.js";
import { useLabel } from "../parts/chapter-label.js";
import { Field, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { headingOf, listed } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { readNumbers } from "./open-chapter.js";

const t = words({
  another: ["Take another path from here", "从这里另走一条路"],
  fork: ["Fork a new novel…", "另开分支……"],
  forkNow: ["Fork", "另开分支"],
  forking: [
    "A new novel gets the story up to the end of this chapter. This one stays as it is.",
    "以到本章结尾为止的故事另起一部小说，原书不受影响。",
  ],
  rewind: ["Rewind to this chapter…", "回退到本章……"],
  rewindTo: [(heading: string): string => `Rewind to ${heading}`, (heading: string): string => `回退到${heading}`],
  leaves: [
    (size: string): string =>
      `These leave the novel (${size}), with the facts, threads, summaries and plans that came from them:`,
    (size: string): string => `以下章节（${size}）会从书中撤下，由它们产生的设定、伏笔、摘要和细纲也一并撤下：`,
  ],
  noneLeaves: [
    "No chapter leaves. If the book was real before and no chapter is filler, it is real again.",
    "不会撤下任何章节。如果这本书原本不是排练，且没有一章是占位文字，它将恢复为正式作品。",
  ],
  andMore: [(n: number): string => `and ${n} more`, (n: number): string => `另有 ${n} 项`],
  shelved: [
    "A copy of the whole story as it is now goes to Shelved copies, where you can read or restore it. The novel is then paused.",
    "现在的全部故事会完整地存入“回退留存”，随时可以阅读或恢复。回退后小说会暂停。",
  ],
});

const besides = words({
  plot: ["The plot", "全书走向"],
  outlines: ["Outlines that go (your own stay)", "撤下的大纲（你写的保留）"],
  cards: ["Main characters who lose their role, traits and voice", "失去角色、性格和口气的主要人物"],
  entities: ["Cards and secrets that leave the bible", "从设定集撤下的卡片和秘密"],
  ownEntries: ["Your own entries that go", "撤下的、你所定的条目"],
  ownPlans: ["Your own plans that go", "撤下的、你写的细纲"],
  ownNotes: ["Your notes on passages that go", "撤下的、你的批注条数"],
  overrides: [
    "Your directions that stay, and hold when those chapters are written again",
    "保留的指示，重写这些章时仍然有效",
  ],
});
const plots = words({
  earlier: ["It goes back to the one that the book had then.", "退回到当时的那一版。"],
  gone: [
    "It goes, with the conception, the world, the cast and the style, since they were made from later chapters. They are made anew when the novel goes on.",
    "连同构思、世界、人物和文风一并撤下，因为它们是依据后面的章节定的。续写时会重新制定。",
  ],
});

const LISTED = 8;

function some(items: string[]): string {
  return listed(items.length > LISTED ? [...items.slice(0, LISTED - 1), t.andMore(items.length - LISTED + 1)] : items);
}

function Besides({ to }: { to: number }): ReactNode {
  const preview = useGet("/novels/{id}/rewind", { path: useNovel().path, query: { toChapter: to } });
  const label = useLabel();
  return (
    <Loaded query={preview}>
      {({ plot, outlines, cards, entities, ownEntries, ownPlans, ownNotes, overrides }) => (
        <Terms
          stacked
          rows={[
            [besides.plot, plot !== "stays" && plots[plot]],
            [besides.outlines, some(outlines.map(label))],
            [besides.cards, some(cards)],
            [besides.entities, some(entities)],
            [besides.ownEntries, some(ownEntries)],
            [besides.ownPlans, some(ownPlans.map(label))],
            [besides.ownNotes, ownNotes],
            [besides.overrides, some(overrides)],
          ]}
        />
      )}
    </Loaded>
  );
}

function Shelving({ to }: { to: number }): ReactNode {
  const contents = useGet("/novels/{id}/contents", { path: useNovel().path });
  return (
    <Loaded query={contents}>
      {({ chapters }) => {
        const lost = chapters.slice(to);
        const headings = lost.map(headingOf);
        const size = `${common.chapters(lost.length)} · ${common.words(lost.reduce((sum, line) => sum + line.words, 0))}`;
        return (
          <>
            <p>{lost.length > 0 ? t.leaves(size) : t.noneLeaves}</p>
            <Bullets
              items={headings.length > LISTED ? [...headings.slice(0, LISTED - 2), "…", headings.at(-1)] : headings}
            />
            <Besides to={to} />
            <p>{t.shelved}</p>
          </>
        );
      }}
    </Loaded>
  );
}

export function Rewind({ chapter }: { chapter: Chapter }): ReactNode {
  const { number: to, label } = chapter;
  const { id, path, title, chaptersDone, rehearsal } = useNovel();
  const goOn = useOnward();
  const numberNow = async (): Promise<number> => (await readNumbers(id))(chapter.id);
  async function fork(values: Values): Promise<void> {
    const copy = await api.post("/novels/{id}/fork", {
      path,
      body: {
        atChapter: await numberNow(),
        title: values.text("title"),
      },
    });
    await goOn({ to: "/studio/novels/$id", params: { id: copy.id } });
  }
  async function rewind(): Promise<void> {
    await api.post("/novels/{id}/rewind", { path, body: { toChapter: await numberNow() } });
    // The desk would otherwise ask for a chapter that has just gone.
    await refresh();
    await goOn({ to: "/studio/novels/$id", params: { id } });
  }
  return (
    <Fold title={t.another}>
      <Ask label={t.fork} title={t.forkNow} submit={t.forkNow} run={fork}>
        <p>{t.forking}</p>
        <Field label={common.title} name="title" suggested defaultValue={title} />
      </Ask>
      {(to < chaptersDone || rehearsal) && (
        <Ask
          label={t.rewind}
          title={t.rewindTo(headingOf(chapter))}
          submit={t.rewindTo(label || chapter.title)}
          look="link danger"
          run={rewind}
        >
          <Shelving to={to} />
        </Ask>
      )}
    </Fold>
  );
}
