import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { words } from "../words/words.js";
import { Dialog } from "./actions.js";
import { Prose } from "./prose.js";
import { Loaded } from "./states.js";

const t = words({
  name: [
    (book: string, label: string): string => `${label} of “${book}”`,
    (book: string, label: string): string => `《${book}》${label}`,
  ],
  earlier: ["An earlier book", "前作"],
  close: ["Close", "关闭"],
});

function Text({ place, quote }: { place: number; quote: string }): ReactNode {
  const query = useGet("/novels/{id}/earlier-chapters/{place}", { path: { ...useNovel().path, place } });
  const showQuote = (element: HTMLElement | null): void =>
    element?.querySelector("mark")?.scrollIntoView({ block: "center" });
  return (
    <Loaded query={query}>
      {({ text, title }) => {
        const start = quote ? text.indexOf(quote) : -1;
        return (
          <div ref={showQuote} className="earlier-text" tabIndex={0} role="group" aria-label={title || t.earlier}>
            <Prose
              text={text}
              highlights={start < 0 ? [] : [{ start, end: start + quote.length, kind: "sought", note: "" }]}
            />
          </div>
        );
      }}
    </Loaded>
  );
}

/** Opens a sequel's own copy of a chapter of an earlier book, which may have been changed or deleted since. */
export function EarlierChapterLink({ place, quote }: { place: number; quote?: string | null }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const head = useGet("/novels/{id}/earlier-chapters", { path: useNovel().path }).data?.chapters.at(place);
  const name = head ? t.name(head.book, head.label || head.title) : t.earlier;
  return (
    <>
      <button type="button" className="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {name}
      </button>
      {isOpen &&
        // A link may stand in a line of text, where a dialog's paragraphs cannot.
        createPortal(
          <Dialog title={name} onClose={() => setOpen(false)}>
            <div className="stack">
              <Text place={place} quote={quote ?? ""} />
              <div className="row buttons">
                <button
                  type="button"
                  className="plain"
                  onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
                >
                  {t.close}
                </button>
              </div>
            </div>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
