import type { UseMutationResult } from "@tanstack/react-query";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import { countWords } from "../../domain/text/lengths.js";
import { api, Problem } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import type { DraftState } from "../drafts/draft-session.js";
import { today } from "../drafts/today.js";
import { Ask } from "../parts/actions.js";
import { Field } from "../parts/fields.js";
import { Failure } from "../parts/states.js";
import { count } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { useEditor, useEditorText } from "./editor-handle.js";

const t = words({
  today: [(done: string): string => `Today ${done}`, (done: string): string => `今日 ${done}`],
  target: ["Words a day", "每日目标字数"],
  noTarget: ["Leave it blank for no target.", "留空则不设目标。"],
  saving: ["Saving…", "保存中……"],
  saved: ["Draft saved", "草稿已保存"],
  inBook: ["In the book", "已在书中"],
  kept: [
    "Not sent yet. This browser keeps your typing, and tries again.",
    "尚未送达。文字暂存在这个浏览器里，会自动重试。",
  ],
  atRisk: [
    "Not sent yet, and this browser cannot keep it. Stay on this page.",
    "尚未送达，这个浏览器也无法暂存，请先不要离开。",
  ],
  put: ["Put in the book", "收入书中"],
  putting: [
    "Makes a version, which the agents see. If its sense has changed, it is read into the bible, at two calls.",
    "存为新版本，智能体从此看得到。意思有变时会读入设定集，需两次调用。",
  ],
});

function Today(): ReactNode {
  const path = { id: useNovel().id, day: today() };
  const { data } = useGet("/novels/{id}/writing-days/{day}", { path });
  if (!data) return null;
  const [done, target] = [Math.max(0, data.words), data.target];
  return (
    <span className="today">
      <Ask
        label={t.today(count(done) + (target > 0 ? ` / ${count(target)}${done >= target ? " ✓" : ""}` : ""))}
        title={t.target}
        run={(values) =>
          api.put("/novels/{id}/writing-days/{day}", { path, body: { target: values.number("target") ?? 0 } })
        }
      >
        <Field
          label={t.target}
          hint={t.noTarget}
          name="target"
          type="number"
          min={0}
          max={1_000_000}
          defaultValue={target || ""}
        />
      </Ask>
      {target > 0 && <progress value={done} max={target} aria-label={t.target} />}
    </span>
  );
}

interface StatusBarProps {
  draft: DraftState;
  /** Null while the draft cannot go into the book. */
  put: UseMutationResult<unknown, Error, void> | null;
  children: ReactNode;
}

export function StatusBar({ draft: { hasDraft, isUnsent, isKept, error }, put, children }: StatusBarProps): ReactNode {
  const { language } = useNovel();
  const { chapter } = useEditor();
  const text = useDeferredValue(useEditorText());
  const size = useMemo(() => countWords(text, language), [text, language]);
  const isFailing = isUnsent && error !== null;
  return (
    <div className="status-bar">
      {children}
      <small className="size">{common.words(size)}</small>
      <Today />
      <span className="spacer" />
      <small className="saving">{!isFailing && (isUnsent ? t.saving : hasDraft ? t.saved : chapter && t.inBook)}</small>
      {hasDraft && put && (
        <button
          type="button"
          className="plain"
          title={t.putting}
          disabled={size === 0}
          aria-busy={put.isPending}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => put.isPending || put.mutate()}
        >
          {t.put}
        </button>
      )}
      <div role="status">{isFailing && <p className="notice">{isKept ? t.kept : t.atRisk}</p>}</div>
      <Failure error={isFailing && error instanceof Problem && error.status > 0 ? error : (put?.error ?? null)} />
    </div>
  );
}
