import { diffChars, diffWords } from "diff";
import type { ReactNode } from "react";
import { langOf, useNovel } from "../client/novel.js";

/** Past this share of changed text, marking word by word is harder to read than the two texts whole. */
const REWRITTEN = 0.6;
const MOST_EDITS = 1000;

export function Comparison({ before, after }: { before: string; after: string }): ReactNode {
  const novel = useNovel();
  const parts = (novel.language === "zh" ? diffChars : diffWords)(before, after, { maxEditLength: MOST_EDITS }) ?? [];
  const kept = parts.reduce((sum, { added, removed, value }) => sum + (added || removed ? 0 : value.length), 0);
  const isRewritten = kept <= (1 - REWRITTEN) * Math.min(before.length, after.length);
  return (
    <div className="prose" lang={langOf(novel)}>
      {isRewritten ? (
        <>
          {before && (
            <p>
              <del>{before}</del>
            </p>
          )}
          {after && (
            <p>
              <ins>{after}</ins>
            </p>
          )}
        </>
      ) : (
        <p>
          {parts.map(({ added, removed, value }, index) =>
            added ? <ins key={index}>{value}</ins> : removed ? <del key={index}>{value}</del> : value,
          )}
        </p>
      )}
    </div>
  );
}
