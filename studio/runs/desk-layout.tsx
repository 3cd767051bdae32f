import { type ReactNode, use } from "react";
import type { Notices } from "../../domain/causes.js";
import { LiveContext } from "../client/live.js";
import { useNovel } from "../client/novel.js";
import { PendingDrafts } from "../drafts/drafts.js";
import { Jumps } from "../parts/jumps.js";
import { Particulars, Worded } from "../parts/worded.js";
import { wordNotice } from "../words/notices.js";
import { words } from "../words/words.js";
import { Directions } from "./directions.js";
import { Progress } from "./progress.js";

const t = words({
  notes: ["Findings and your directions", "审稿意见和你的指示"],
  directions: ["Your directions", "你的指示"],
});

/** For these, the server's English names what to mend. */
const HAS_PARTICULARS = new Set<string>([
  "bad-settings",
  "call-failed",
  "context-cut",
  "no-embeddings",
  "search-failed",
] satisfies (keyof Notices)[]);

export function DeskLayout({ notes, children }: { notes?: ReactNode; children: ReactNode }): ReactNode {
  const { notices, noticeCauses } = useNovel();
  const { warnings } = use(LiveContext);
  const all = [...notices.map((message, index) => ({ message, cause: noticeCauses[index] })), ...warnings];
  // The progress beside the sheet tells of a wait.
  const said = new Map(
    all
      .filter(({ cause }) => cause?.code !== "provider-wait" && cause?.code !== "author-has-next")
      .map(({ message, cause }) => [message, cause]),
  );
  return (
    <div className="with-margin desk">
      <Progress />
      <article className="sheet">
        <Jumps to={{ "desk-margin": notes ? t.notes : t.directions }} />
        {children}
      </article>
      <div id="desk-margin" className="margin">
        {notes}
        <Directions />
        <PendingDrafts />
        {[...said].map(([message, cause]) => (
          <div key={message} className="muted small">
            <Worded word={wordNotice} cause={cause} message={message} />
            {cause && HAS_PARTICULARS.has(cause.code) && <Particulars>{message}</Particulars>}
          </div>
        ))}
      </div>
    </div>
  );
}
