import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Item } from "../../client/api.js";
import type { Chapter } from "../../client/views.js";
import { useNovel } from "../client/novel.js";
import { useAll, useGet } from "../client/queries.js";
import { Some } from "../parts/blocks.js";
import { ChapterLink } from "../parts/links.js";
import { Loaded } from "../parts/states.js";
import { count, percent } from "../words/format.js";
import { words } from "../words/words.js";
import { CopyButtons } from "./copy.js";
import { platformRules } from "./platform-rules.js";

const t = words({
  record: ["The authorship record", "创作记录"],
  counts: [
    "It counts the words of each chapter as it now stands. What you paste in counts as yours, and an imported text as nobody’s.",
    "按各章现在的正文统计。你粘贴进来的文字算作你写的；导入的文字来历不明，单独计。",
  ],
  chapter: ["Chapter", "章节"],
  person: ["You", "你写的"],
  model: ["Model", "模型写的"],
  imported: ["Imported", "导入的"],
  share: ["Model’s share", "模型占比"],
  all: ["All", "全书"],
  copy: ["Copy the record", "复制记录"],
  none: ["No chapter is written yet.", "还没有写出任何一章。"],
  ofChapter: [
    (share: string): string => `A model wrote ${share} of this chapter.`,
    (share: string): string => `本章有 ${share} 是模型写的。`,
  ],
});

type Tally = Item<"/novels/{id}/authorship">;

const HANDS = ["person", "model", "imported"] as const;
const HEADS = [t.chapter, ...HANDS.map((hand) => t[hand]), t.share];

/** Rounding must not say that a model wrote none of it, or all. */
function shareOf({ model, words: all }: Tally): string {
  const shown = percent(model / (all || 1));
  return shown === "0%" && model > 0 ? "<1%" : shown === "100%" && model < all ? ">99%" : shown;
}

const cellsOf = (tally: Tally): string[] => [...HANDS.map((hand) => count(tally[hand])), shareOf(tally)];

function totalOf(tallies: Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((total, tally) => total + Number(tally[key]), 0);
  const [person, model, imported, all] = [sum("person"), sum("model"), sum("imported"), sum("words")];
  return { chapter: 0, label: t.all, person, model, imported, words: all, modelShare: model / (all || 1) };
}

export function AuthorshipLink(): ReactNode {
  const { id } = useNovel();
  return (
    <Link to="/studio/novels/$id/dashboard/{-$tab}" params={{ id, tab: "authorship" }}>
      {t.record}
    </Link>
  );
}

export function ChapterAuthorship({ chapter: { number } }: { chapter: Chapter }): ReactNode {
  const query = { after: number - 1, limit: 1 };
  const [tally] = useGet("/novels/{id}/authorship", { path: useNovel().path, query }).data?.items ?? [];
  return (
    <small>
      {tally && tally.imported < tally.words && t.ofChapter(shareOf(tally))} <AuthorshipLink />
    </small>
  );
}

function Table({ tallies }: { tallies: Tally[] }): ReactNode {
  const all = [totalOf(tallies), ...tallies];
  const rows = (): string[][] => [HEADS, ...all.map((tally) => [tally.label, ...cellsOf(tally)])];
  return (
    <>
      <CopyButtons
        choices={[
          [
            t.copy,
            () => ({
              text: rows()
                .map((row) => row.join("\t"))
                .join("\n"),
            }),
          ],
        ]}
      />
      <Some items={all} step={200}>
        {(shown) => (
          <table className="authorship">
            <thead>
              <tr>
                {HEADS.map((head) => (
                  <th key={head} scope="col">
                    {head}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((tally) => (
                <tr key={tally.chapter}>
                  <th scope="row">
                    {tally.chapter > 0 ? (
                      <ChapterLink n={tally.chapter}>{tally.label || undefined}</ChapterLink>
                    ) : (
                      tally.label
                    )}
                  </th>
                  {cellsOf(tally).map((cell, index) => (
                    <td key={index}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Some>
    </>
  );
}

export function AuthorshipRecord(): ReactNode {
  const tallies = useAll("/novels/{id}/authorship", { path: useNovel().path });
  return (
    <div className="stack record">
      <h1>{t.record}</h1>
      <p>{platformRules}</p>
      <small>{t.counts}</small>
      <Loaded query={tallies} empty={t.none}>
        {(all) => <Table tallies={all} />}
      </Loaded>
    </div>
  );
}
