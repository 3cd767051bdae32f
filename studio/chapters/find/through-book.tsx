import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Reply } from "../../../client/api.js";
import type { Sought } from "../../../domain/text/replace.js";
import { api } from "../../client/http.js";
import { langOf, useNovel } from "../../client/novel.js";
import { PendingDrafts } from "../../drafts/drafts.js";
import { Action, Dialog } from "../../parts/actions.js";
import { Some } from "../../parts/blocks.js";
import { ChapterLink } from "../../parts/links.js";
import { Loaded } from "../../parts/states.js";
import { headingOf, listed } from "../../words/format.js";
import { common } from "../../words/terms.js";
import { words } from "../../words/words.js";

const t = words({
  title: [(find: string): string => `“${find}” through the book`, (find: string): string => `全书中的“${find}”`],
  none: ["It is nowhere in the book.", "全书中都没有。"],
  change: [(heading: string): string => `Replace in ${heading}`, (heading: string): string => `替换${heading}中的`],
  more: [(n: number): string => `and ${n} more`, (n: number): string => `另有 ${n} 处`],
  released: [
    (which: string): string => `Released, and so left as they are: ${which}`,
    (which: string): string => `已发布，保持原样：${which}`,
  ],
  replace: [(n: number): string => `Replace ${n}`, (n: number): string => `替换 ${n} 处`],
  remove: [(n: number): string => `Delete ${n}`, (n: number): string => `删去 ${n} 处`],
  drafts: ["Each chapter that changes gets a draft, which you can still discard.", "改动会存为各章的草稿，仍可放弃。"],
  done: [(n: number): string => `Replaced: ${n}.`, (n: number): string => `已替换 ${n} 处。`],
  close: ["Close", "关闭"],
});

type Match = Reply<"get", "/novels/{id}/matches">["chapters"][number];

const nameOf = (match: Match): string => headingOf(match) || common.chapter(match.number);
const total = (matches: Match[]): number => matches.reduce((sum, { count, locked }) => sum + (locked ? 0 : count), 0);

interface ThroughBookProps {
  sought: Sought;
  replacement: string;
  onClose: () => void;
}

export function ThroughBook({ sought, replacement, onClose }: ThroughBookProps): ReactNode {
  const novel = useNovel();
  const { path } = novel;
  const [skipped, setSkipped] = useState<string[]>([]);
  const [done, setDone] = useState<number | null>(null);
  const query = useQuery({
    queryKey: ["matches", path, sought],
    queryFn: () =>
      api.get("/novels/{id}/matches", {
        path,
        query: { find: sought.find, matchCase: String(sought.matchCase), wholeWords: String(sought.wholeWords) },
      }),
    staleTime: "static",
    gcTime: 0,
  });
  const found = query.data?.chapters ?? [];
  const released = found.filter(({ locked }) => locked);
  const chosen = found.filter(({ id, locked }) => !locked && !skipped.includes(id));
  async function replace(): Promise<void> {
    const body = { ...sought, replacement, chapterIds: chosen.map(({ id }) => id) };
    setDone(total((await api.post("/novels/{id}/replace", { path, body })).chapters));
  }

  const entry = (match: Match): ReactNode => {
    const { id, number, count, excerpts, locked } = match;
    const isChosen = chosen.includes(match);
    return (
      <li key={id}>
        <div className="row">
          {!locked && (
            <input
              type="checkbox"
              aria-label={t.change(nameOf(match))}
              checked={isChosen}
              onChange={() => setSkipped(isChosen ? [...skipped, id] : skipped.filter((one) => one !== id))}
            />
          )}
          <span onClick={onClose}>
            <ChapterLink n={number} writes quote={Object.values(excerpts[0] ?? {}).join("")}>
              {nameOf(match)}
            </ChapterLink>
          </span>
        </div>
        {excerpts.map(({ before, found: words, after }, index) => (
          <p key={index} className="excerpt" lang={langOf(novel)}>
            {before}
            {isChosen ? <del>{words}</del> : <mark className="match">{words}</mark>}
            {isChosen && <ins>{replacement}</ins>}
            {after}
          </p>
        ))}
        {count > excerpts.length && <small>{t.more(count - excerpts.length)}</small>}
      </li>
    );
  };
  return (
    <Dialog title={t.title(sought.find)} onClose={onClose}>
      <div className="stack">
        {done === null ? (
          <Loaded query={query}>
            {() =>
              found.length === 0 ? (
                <p className="muted">{t.none}</p>
              ) : (
                <div className="scroller tall">
                  <Some items={found}>{(shown) => <ul className="ruled">{shown.map(entry)}</ul>}</Some>
                </div>
              )
            }
          </Loaded>
        ) : (
          <>
            <p role="status">{t.done(done)}</p>
            <PendingDrafts />
          </>
        )}
        {released.length > 0 && <p className="notice released">{t.released(listed(released.map(nameOf)))}</p>}
        {done === null && chosen.length > 0 && <small>{t.drafts}</small>}
        <div className="row buttons">
          <button type="button" className="plain" onClick={onClose}>
            {t.close}
          </button>
          {done === null && chosen.length > 0 && (
            <Action look={replacement ? "primary" : "danger"} run={replace}>
              {(replacement ? t.replace : t.remove)(total(chosen))}
            </Action>
          )}
        </div>
      </div>
    </Dialog>
  );
}
