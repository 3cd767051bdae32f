import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { atChapter } from "../../client/at-chapter.js";
import type { Chapter } from "../../client/views.js";
import { api, Problem } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { useOnward } from "../client/onward.js";
import { refresh, useWrite } from "../client/queries.js";
import { useSettled } from "../client/settled.js";
import { remember, useRemembered } from "../client/storage.js";
import { Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Findings, highlightsOf } from "../parts/findings.js";
import { Failure } from "../parts/states.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { ChapterLayout } from "./chapter-layout.js";
import { useRedLines } from "./red-lines.js";
import { Split } from "./split.js";
import { TextEditor } from "./text-editor.js";
import { type Typing, typingKey } from "./typing.js";

const t = words({
  kept: ["Not saved yet. This browser keeps your typing.", "尚未保存。你输入的内容已暂存在这个浏览器里。"],
  atRisk: ["This browser cannot keep your typing. Save before you leave.", "这个浏览器无法暂存，离开前请先保存。"],
  conflict: [
    "This chapter got a new version while you were typing. Your text is safe: the differences are marked below, each with a choice.",
    "你修改期间，这一章有了新版本。你的文字还在：两边的差异已在下面标出，可以逐处取舍。",
  ],
  saveOver: ["Save as the newest version", "存为最新版本"],
  discard: ["Discard my typing…", "放弃修改……"],
  discardNow: ["Discard my typing", "放弃修改"],
  discarding: ["What you have typed since the last save will be lost.", "上次保存之后输入的内容都会丢失。"],
  checks: ["Checks as you type", "边写边查"],
  clean: ["The guards find nothing.", "规则检查没有发现问题。"],
  saveToSplit: ["Save first, to split this chapter.", "保存之后才能拆分本章。"],
});

/** The editor counts a CRLF as one character. */
function offsetIn(text: string, cursor: number): number {
  return Array.from(text.matchAll(/\r\n/g)).reduce((offset, { index }) => offset + Number(index < offset), cursor);
}

interface EditorProps {
  /** Null for the next chapter, which the author writes by hand. */
  chapter: Chapter | null;
  onSaved: (saved: Chapter) => Promise<void>;
}

export function Editor({ chapter, onSaved }: EditorProps): ReactNode {
  const novel = useNovel();
  const goOn = useOnward();
  const number = chapter?.number ?? novel.chaptersDone + 1;
  const stored: Typing = { title: chapter?.title ?? "", text: chapter?.text ?? "", baseVersion: chapter?.version ?? 0 };
  const [typing, setTyping] = useRemembered<Typing>(typingKey(novel.id, chapter));
  // The editor goes on showing the version that it was opened with, even if a newer one arrives before the first key.
  const [opened, setOpened] = useState(stored);
  const [isKept, setKept] = useState(true);
  const now = typing ?? opened;
  const isBehind = now.baseVersion !== stored.baseVersion;
  const [discards, setDiscards] = useState(0);
  const [cursor, setCursor] = useState(0);
  if (isBehind && !typing) setOpened(stored);

  const settled = useSettled(now.text, 700);
  const redLines = useRedLines(settled);
  const { data: findings = [] } = useQuery({
    queryKey: ["check", novel.id, number, settled],
    queryFn: async () =>
      (await api.post("/novels/{id}/check", { path: novel.path, body: { chapter: number, text: settled } })).findings,
    enabled: settled.trim() !== "",
    gcTime: 10_000,
  });

  const typedSinceSave = useRef<Typing>(null);
  const save = useWrite<void, void>(async () => {
    const body = { text: now.text, title: now.title.trim(), baseVersion: stored.baseVersion };
    typedSinceSave.current = null;
    const target = chapter ? atChapter(novel.id, chapter) : { path: { id: novel.id, n: number } };
    const saved = await api.put("/novels/{id}/chapters/{n}", { ...target, body });
    if (!chapter) await refresh();
    const typed = typedSinceSave.current as Typing | null;
    const more = typed && { ...typed, baseVersion: saved.version };
    // A new chapter has its id only now, and its editor is about to open under that.
    if (!chapter) remember(typingKey(novel.id, saved), more);
    setTyping(chapter && more);
    await onSaved(saved);
    if (more) return;
    await goOn({
      to: "/studio/novels/$id/chapters/$n/{-$tab}",
      params: { id: novel.id, n: String(saved.number), tab: undefined },
    });
  });
  const canSave = typing !== null && now.text.trim() !== "" && !save.isPending;
  function type(change: Partial<Typing>): void {
    typedSinceSave.current = { ...now, ...change };
    setKept(setTyping(typedSinceSave.current));
  }
  async function discard(): Promise<void> {
    setTyping(null);
    setOpened(stored);
    setDiscards(discards + 1);
  }

  const heading = (
    <div className="row editing" lang={langOf(novel)}>
      <h1>{chapter?.label || common.chapter(number)}</h1>
      <input
        aria-label={common.title}
        placeholder={common.title}
        maxLength={200}
        value={now.title}
        onChange={({ target }) => type({ title: target.value })}
      />
    </div>
  );
  const margin = (
    <>
      <Section title={t.checks}>
        {findings.length > 0 ? <Findings findings={findings} text={settled} /> : <p className="muted">{t.clean}</p>}
      </Section>
      {chapter &&
        !chapter.locked &&
        (typing ? <small>{t.saveToSplit}</small> : <Split chapter={chapter} cursor={offsetIn(chapter.text, cursor)} />)}
      {typing && (
        <Ask label={t.discard} title={t.discardNow} submit={t.discardNow} look="link danger" run={discard}>
          <p>{t.discarding}</p>
        </Ask>
      )}
    </>
  );
  return (
    <div
      onKeyDown={(event) => {
        if (event.key !== "s" || !(event.metaKey || event.ctrlKey)) return;
        event.preventDefault();
        if (canSave && !isBehind) save.mutate();
      }}
    >
      <ChapterLayout chapter={chapter} heading={heading} margin={margin}>
        {chapter?.locked && <p className="notice">{common.locked}</p>}
        {isBehind && (
          <p className="notice" role="alert">
            {t.conflict}
          </p>
        )}
        <TextEditor
          key={`${opened.baseVersion}:${discards}`}
          text={now.text}
          lang={langOf(novel)}
          highlighted={{ text: settled, highlights: [...highlightsOf(findings), ...redLines] }}
          against={isBehind && !save.isPending ? stored.text : null}
          onChange={(text) => type({ text })}
          onCursor={setCursor}
        />
      </ChapterLayout>
      <div className="verdict-bar">
        <div className="row">
          <button type="button" className="primary" disabled={!canSave} onClick={() => save.mutate()}>
            {isBehind ? t.saveOver : common.save}
          </button>
          <small role="status">{typing && (isKept ? t.kept : t.atRisk)}</small>
          {!(isBehind && save.error instanceof Problem && save.error.code === "stale-version") && (
            <Failure error={save.error} />
          )}
        </div>
      </div>
    </div>
  );
}
