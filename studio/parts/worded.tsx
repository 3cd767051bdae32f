import { type ReactNode, use } from "react";
import type { Cause } from "../../domain/causes.js";
import { NovelContext } from "../client/novel.js";
import { common } from "../words/terms.js";
import type { Label } from "../words/wording.js";
import { words } from "../words/words.js";
import { useLabel } from "./chapter-label.js";

const t = words({ particulars: ["Technical details", "技术细节（英文）"] });

interface WordedProps {
  word: (cause: Cause, label: Label) => string | undefined;
  cause: Cause | null | undefined;
  /** The server's English, which stands in for a cause that has no code or an unknown one. */
  message: string;
}

function inWords({ word, cause, message }: WordedProps, label: Label): ReactNode {
  return (cause && word(cause, label)) ?? <span lang="en">{message}</span>;
}

function InNovel(props: WordedProps): ReactNode {
  return inWords(props, useLabel());
}

/** A cause in the reader's language, with its chapters under their labels. */
export function Worded(props: WordedProps): ReactNode {
  return use(NovelContext) ? <InNovel {...props} /> : inWords(props, common.chapter);
}

/** The server's or a provider's own words, for whoever has to mend a setting or report a fault. */
export function Particulars({ children }: { children: string }): ReactNode {
  return (
    <details className="particulars">
      <summary>{t.particulars}</summary>
      <span lang="en">{children}</span>
    </details>
  );
}
