import { type ReactNode, useState } from "react";
import { useNovel } from "../client/novel.js";
import type { DraftSession, DraftState } from "../drafts/draft-session.js";
import { useDrafts } from "../drafts/drafts.js";
import { Action } from "../parts/actions.js";
import { ChapterLink } from "../parts/links.js";
import { headingOf } from "../words/format.js";
import { words } from "../words/words.js";
import { useEditor } from "./editor-handle.js";

const t = words({
  gone: [
    (heading: string): string =>
      `“${heading}” is no longer in the book. Whatever you typed in it is kept in the margin, under “Typing set aside”.`,
    (heading: string): string => `“${heading}”已不在书中。你在其中输入的文字留在页边的“搁置的文字”里。`,
  ],
  heldBack: [
    "Your later typing is kept under “Typing set aside”, and comes back if you unlock it.",
    "你后来输入的文字留在“搁置的文字”里，解锁后会回到正文。",
  ],
  clash: [
    "This chapter got a new version while you were typing. Your text is safe: the differences are marked, each with a choice.",
    "你修改期间，这一章有了新版本。你的文字还在：两边的差异已经标出，可以逐处取舍。",
  ],
  keepMine: ["Keep the text as it now stands", "就用现在的文字"],
  takeTheirs: ["Take the new version", "改用新版本"],
  overtaken: [
    "A chapter was added meanwhile, and yours now follows it.",
    "这期间书里多了一章，你写的这一章排在它后面。",
  ],
  read: ["Read it", "去看看"],
  ok: ["OK", "知道了"],
});
const news = words<Record<NonNullable<DraftState["news"]>, string>>({
  "kept-both": [
    "The same paragraph was changed in another window. Both wordings are in the text, this window's first.",
    "另一个窗口也改了同一段。两种写法都留在正文里，本窗口的在前。",
  ],
  merged: [
    "This chapter got a new version, and your typing was carried into it.",
    "这一章有了新版本，你输入的文字已并入其中。",
  ],
  "taken-away": [
    "This draft was moved from elsewhere. It is now in the chapter before, or under “Typing set aside”.",
    "这份草稿已在别处移走：现在在上一章里，或在“搁置的文字”里。",
  ],
});

interface NoticesProps {
  session: DraftSession;
  draft: DraftState;
  isGone: boolean;
}

/** What has happened to the chapter from elsewhere. None of it moves the focus. */
export function Notices({ session, draft, isGone }: NoticesProps): ReactNode {
  const { chaptersDone } = useNovel();
  const { chapter } = useEditor();
  const [seenDone, setSeenDone] = useState(chaptersDone);
  const isHeldBack = useDrafts().some(
    ({ chapterId, setAside }) => setAside === "released" && chapterId === chapter?.id,
  );
  const ok = (run: () => void): ReactNode => (
    <button type="button" className="link" onClick={run}>
      {t.ok}
    </button>
  );
  return (
    <div className="notices" role="status">
      {isGone && chapter && <p className="notice">{t.gone(headingOf(chapter))}</p>}
      {isHeldBack && <p className="notice">{t.heldBack}</p>}
      {draft.clash && chapter && (
        <div className="notice row">
          <p>{t.clash}</p>
          <button type="button" className="plain" onClick={session.keepMine}>
            {t.keepMine}
          </button>
          <Action run={() => session.discard(chapter)}>{t.takeTheirs}</Action>
        </div>
      )}
      {draft.news && (
        <p className="notice">
          {news[draft.news]} {ok(session.dismissNews)}
        </p>
      )}
      {!chapter && chaptersDone > seenDone && draft.hasDraft && (
        <p className="notice">
          {t.overtaken} <ChapterLink n={chaptersDone}>{t.read}</ChapterLink> {ok(() => setSeenDone(chaptersDone))}
        </p>
      )}
    </div>
  );
}
