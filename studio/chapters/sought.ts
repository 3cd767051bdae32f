import { useEffect } from "react";
import { plainView, withoutMarks } from "../../domain/text/marks.js";
import type { TextSpan } from "../../domain/text/quotes.js";
import { useUrlState } from "../client/search.js";
import type { EditorText } from "./editor-handle.js";

/** A search result may have lost its paragraph breaks, so its first line is the next best thing. */
function findSought(text: string, quote: string): TextSpan | undefined {
  const at = text.indexOf(quote);
  if (at >= 0) return { start: at, end: at + quote.length };
  const [view, plain] = [plainView(text), withoutMarks(quote)];
  const found = [plain, plain.split("\n")[0], plain.slice(0, 20)].find((part) => part && view.text.includes(part));
  const start = view.text.indexOf(found ?? "");
  return found ? view.toStored({ start, end: start + found.length }) : undefined;
}

/** Marks the passage that the address quotes, and puts the caret before it. */
export function useSought({ text, highlight, select }: EditorText): void {
  const [{ quote }] = useUrlState();
  useEffect(() => {
    const span = quote ? findSought(text(), quote) : undefined;
    highlight("sought", text(), span ? [{ ...span, kind: "sought", note: "" }] : []);
    if (span) select({ start: span.start, end: span.start });
  }, [quote, text, highlight, select]);
}
