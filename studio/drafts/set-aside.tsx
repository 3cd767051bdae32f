import { type ReactNode, useState } from "react";
import type { DraftHead } from "../../client/views.js";
import type { SetAside as Reason } from "../../domain/chapters/drafts.js";
import { paragraphGapOf } from "../../domain/text/styled-edits.js";
import { useEditor } from "../chapters/editor-handle.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Ask, Dialog } from "../parts/actions.js";
import { Fold, Some } from "../parts/blocks.js";
import { Prose } from "../parts/prose.js";
import { Loaded } from "../parts/states.js";
import { headingOf, moment } from "../words/format.js";
import { common } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { useDrafts } from "./drafts.js";

const t = words({
  title: [(n: number): string => `Typing set aside (${n})`, (n: number): string => `搁置的文字（${n}）`],
  untitled: ["Untitled", "无题"],
  append: ["Add it to the end of this chapter", "接到本章末尾"],
  replace: ["Use it as this chapter's text", "用作本章正文"],
  close: ["Close", "关闭"],
  delete: ["Delete…", "删除……"],
  deleteNow: ["Delete for good", "永久删除"],
  deleting: ["This typing cannot be got back afterwards.", "删除之后，这些文字无法找回。"],
});
const reasons = words<Record<Reason, string>>({
  gone: ["its chapter left the book", "所在章节已不在书中"],
  released: ["its chapter was released", "所在章节已发布"],
  rewound: ["the book was rewound", "全书回退时留下"],
  discarded: ["discarded or handed back", "已放弃或交还"],
  replaced: ["another program replaced it", "被别的程序替换"],
  late: ["it was typed while the chapter changed elsewhere", "输入时别处已有改动"],
});

function Shown({ draft, onClose }: { draft: DraftHead; onClose: () => void }): ReactNode {
  const query = useGet("/novels/{id}/drafts/{entryId}", { path: { id: useNovel().id, entryId: draft.id } });
  const editor = useEditor();
  function take(text: string, isWhole: boolean): void {
    const now = editor.text();
    const start = isWhole ? 0 : now.trimEnd().length;
    const { end } = editor.replace({ start, end: now.length }, start > 0 ? paragraphGapOf(now) + text : text);
    onClose();
    requestAnimationFrame(() => {
      editor.select({ start: end, end });
      editor.focus();
    });
  }
  return (
    <Dialog title={headingOf(draft) || t.untitled} onClose={onClose}>
      <Loaded query={query}>
        {({ text }) => (
          <div className="stack">
            <div className="scroller tall" tabIndex={0}>
              <Prose text={text} className="small" />
            </div>
            <div className="row buttons">
              <button type="button" className="plain" onClick={onClose}>
                {t.close}
              </button>
              {!editor.isLocked && (
                <>
                  <button type="button" className="plain" onClick={() => take(text, true)}>
                    {t.replace}
                  </button>
                  <button type="button" className="primary" onClick={() => take(text, false)}>
                    {t.append}
                  </button>
                </>
              )}
            </div>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

/** Typing that belongs to no open draft, from anywhere in the book. Taking it back is an edit like any other. */
export function SetAside(): ReactNode {
  const { id } = useNovel();
  const drafts = useDrafts().filter(({ setAside }) => setAside);
  const [shown, setShown] = useState<DraftHead | null>(null);
  if (drafts.length === 0) return null;
  return (
    <Fold title={t.title(drafts.length)}>
      <Some items={drafts} step={10}>
        {(some) =>
          some.map((draft) => (
            <div key={draft.id} className="version">
              <div className="row spread">
                <button type="button" className="link" onClick={() => setShown(draft)}>
                  {headingOf(draft) || t.untitled}
                </button>
                <Ask
                  label={t.delete}
                  title={t.deleteNow}
                  submit={t.deleteNow}
                  look="link danger"
                  run={() => api.delete("/novels/{id}/drafts/{entryId}", { path: { id, entryId: draft.id } })}
                >
                  <p>{t.deleting}</p>
                </Ask>
              </div>
              <small>
                {[common.words(draft.words), nameIn(reasons, draft.setAside ?? ""), moment(draft.savedAt)].join(" · ")}
              </small>
            </div>
          ))
        }
      </Some>
      {shown && <Shown draft={shown} onClose={() => setShown(null)} />}
    </Fold>
  );
}
