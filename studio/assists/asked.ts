import { useEffect, useEffectEvent, useRef } from "react";
import type { AssistKind } from "../../domain/assists/assist.js";
import type { TextSpan } from "../../domain/text/quotes.js";
import { type FollowedRange, useEditor } from "../chapters/editor-handle.js";

/** An assist that is on show. The browser keeps it, so that what was paid for outlasts a reload. */
export interface Asked extends TextSpan {
  jobId: string;
  kind: AssistKind;
  count: number;
  /** The words before the selection and the selection's own, by which its place is found again. */
  lead: string;
  passage: string;
}

const LEAD = 60;

export function placeIn(text: string, { start, end }: TextSpan): Pick<Asked, "start" | "end" | "lead" | "passage"> {
  return { start, end, lead: text.slice(Math.max(0, start - LEAD), start), passage: text.slice(start, end) };
}

function findAgain(text: string, { start, lead, passage }: Asked): TextSpan | null {
  const at = text.startsWith(lead + passage, start - lead.length) ? start - lead.length : text.indexOf(lead + passage);
  return at < 0 ? null : { start: at + lead.length, end: at + lead.length + passage.length };
}

/** Gives where the selection stands by now, or null if the author has changed its words. */
export function usePlace(asked: Asked): () => TextSpan | null {
  const { text, follow } = useEditor();
  const followed = useRef<FollowedRange>(null);
  const find = useEffectEvent(() => findAgain(text(), asked));
  useEffect(() => {
    const span = find();
    const range = span && follow(span);
    followed.current = range;
    return () => range?.release();
  }, [follow]);
  return () => (followed.current && !followed.current.isTouched() ? followed.current.current() : null);
}
