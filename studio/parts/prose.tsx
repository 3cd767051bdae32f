import { memo, type ReactNode } from "react";
import { langOf, useNovel } from "../client/novel.js";

export interface Mark {
  start: number;
  end: number;
  kind: "blocker" | "warning" | "red-line" | "sought";
  note: string;
}

const SCENE_BREAK = /^([*＊※◇◆-]\s*){3,}$/u;
const NO_MARKS: Mark[] = [];

/** Marks may overlap, so the paragraph is cut at every edge and each piece takes all that cover it. */
function marked(text: string, offset: number, marks: Mark[]): ReactNode[] {
  const edges = marks.flatMap(({ start, end }) => [start - offset, end - offset]);
  const cuts = [...new Set([0, ...edges.filter((at) => at > 0 && at < text.length)])].sort((a, b) => a - b);
  return cuts.map((from, index) => {
    const piece = text.slice(from, cuts[index + 1]);
    const over = marks.filter(({ start, end }) => start <= offset + from && offset + from < end);
    if (over.length === 0) return piece;
    return (
      <mark
        key={from}
        className={over.map(({ kind }) => kind).join(" ")}
        title={
          over
            .map(({ note }) => note)
            .join("\n")
            .trim() || undefined
        }
      >
        {piece}
      </mark>
    );
  });
}

const Paragraph = memo(function Paragraph({
  text,
  offset,
  marks,
}: {
  text: string;
  offset: number;
  marks: Mark[];
}): ReactNode {
  return SCENE_BREAK.test(text) ? <hr /> : <p data-offset={offset}>{marked(text, offset, marks)}</p>;
});

/** What the reader has selected of the prose, in offsets of its text. */
export function selectedSpan(): { start: number; end: number } | null {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  const spans = Array.from(document.querySelectorAll<HTMLElement>("p[data-offset]"))
    .filter((paragraph) => range.intersectsNode(paragraph))
    .map((paragraph) => {
      const upTo = (node: Node, at: number): number => {
        const head = new Range();
        head.selectNodeContents(paragraph);
        if (head.comparePoint(node, at) <= 0) head.setEnd(node, at);
        return Number(paragraph.dataset.offset) + head.toString().length;
      };
      return { start: upTo(range.startContainer, range.startOffset), end: upTo(range.endContainer, range.endOffset) };
    })
    .filter(({ start, end }) => start < end);
  const [first, last] = [spans[0], spans.at(-1)];
  return first && last ? { start: first.start, end: last.end } : null;
}

/** Story text, which only ever becomes text nodes. */
export function Prose({
  text,
  marks = NO_MARKS,
  className = "",
}: {
  text: string;
  marks?: Mark[];
  className?: string;
}): ReactNode {
  return (
    <div className={`prose ${className}`} lang={langOf(useNovel())}>
      {Array.from(text.matchAll(/\S[^\r\n]*/g), ({ 0: line, index }) => (
        <Paragraph key={index} text={line} offset={index} marks={marks} />
      ))}
    </div>
  );
}

export function Quote({ children }: { children: string | null | undefined }): ReactNode {
  const lang = langOf(useNovel());
  return children && <blockquote lang={lang}>{children}</blockquote>;
}
