import { memo, type ReactNode } from "react";
import { isSceneBreak, parseMarks, plainView, type StyledText } from "../../domain/text/marks.js";
import { langOf, useNovel } from "../client/novel.js";

export interface Highlight {
  start: number;
  end: number;
  /** The class of its `mark`. */
  kind: "blocker" | "warning" | "red-line" | "sensitive" | "sought" | "match" | "name";
  note: string;
}

const NO_HIGHLIGHTS: Highlight[] = [];

export function Styled({ runs }: { runs: StyledText[] }): ReactNode {
  return runs.map(({ text, italic, bold }, index) => {
    const inner = italic ? <em key={index}>{text}</em> : text;
    return bold ? <strong key={index}>{inner}</strong> : inner;
  });
}

/** Highlights may overlap, so the paragraph is cut at every edge and each piece takes all that cover it. */
function highlighted(text: string, offset: number, highlights: Highlight[]): ReactNode[] {
  const view = plainView(text);
  const own = highlights
    .filter(({ start, end }) => start < offset + text.length && end > offset)
    .map((one) => ({ ...one, start: view.toPlain(one.start - offset), end: view.toPlain(one.end - offset) }));
  const edges = own.flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...edges.filter((at) => at < view.text.length)])].sort((a, b) => a - b);
  return cuts.map((from, index) => {
    const piece = <Styled key={from} runs={view.slice({ start: from, end: cuts[index + 1] ?? view.text.length })} />;
    const over = own.filter(({ start, end }) => start <= from && from < end);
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
  highlights,
}: {
  text: string;
  offset: number;
  highlights: Highlight[];
}): ReactNode {
  return isSceneBreak(text) ? <hr /> : <p>{highlighted(text, offset, highlights)}</p>;
});

/** Story text, whose words only ever become text nodes. */
export function Prose({
  text,
  highlights = NO_HIGHLIGHTS,
  className = "",
}: {
  text: string;
  highlights?: Highlight[];
  className?: string;
}): ReactNode {
  return (
    <div className={`prose ${className}`} lang={langOf(useNovel())}>
      {Array.from(text.matchAll(/\S[^\r\n]*/g), ({ 0: line, index }) => (
        <Paragraph key={index} text={line} offset={index} highlights={highlights} />
      ))}
    </div>
  );
}

export function Quote({ children }: { children: string | null | undefined }): ReactNode {
  const lang = langOf(useNovel());
  return (
    children && (
      <blockquote lang={lang} className={/^["“「]/.test(children) ? "speech" : undefined}>
        <Styled runs={parseMarks(children)} />
      </blockquote>
    )
  );
}
