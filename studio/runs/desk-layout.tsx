import { type ReactNode, use } from "react";
import { LiveContext } from "../client/live.js";
import { useNovel } from "../client/novel.js";
import { words } from "../words/words.js";
import { Directions } from "./directions.js";
import { Progress } from "./progress.js";

const t = words({
  rehearsal: [
    "This is a rehearsal. The text is filler, and nothing is spent.",
    "这是排练：正文是占位文字，不产生费用。",
  ],
});

export function DeskLayout({ notes, children }: { notes?: ReactNode; children: ReactNode }): ReactNode {
  const { rehearsal, notices: all, providerWait } = useNovel();
  // The progress beside the sheet tells of that.
  const notices = all.filter((notice) => !providerWait || !notice.endsWith(providerWait.reason));
  const { warnings } = use(LiveContext);
  // The API's first notice on a rehearsal says the same, in English only.
  const said = new Set([...(rehearsal ? [t.rehearsal, ...notices.slice(1)] : notices), ...warnings]);
  return (
    <div className="with-margin desk">
      <Progress />
      <article className="sheet">{children}</article>
      <div className="margin">
        {notes}
        <Directions />
        {[...said].map((notice) => (
          <p key={notice} className="muted small">
            {notice}
          </p>
        ))}
      </div>
    </div>
  );
}
