import { diffArrays } from "diff";
import type { ReactNode } from "react";
import type { Language } from "../../domain/text/language.js";
import { parseMarks, type StyledText, textOf, withoutMarks } from "../../domain/text/marks.js";
import { langOf, useNovel } from "../client/novel.js";
import { Styled } from "../parts/prose.js";

/** Past this share of changed text, marking word by word is harder to read than the two texts whole. */
const REWRITTEN = 0.6;
const MOST_EDITS = 1000;
const UNITS: Record<Language, RegExp> = { zh: /[^]/gu, en: /(?:[\p{L}\p{M}\p{N}]+|[^])\s*/gu };

function unitsOf(text: string, language: Language): StyledText[] {
  return parseMarks(text).flatMap((run) =>
    Array.from(run.text.match(UNITS[language]) ?? [], (unit) => ({ ...run, text: unit })),
  );
}

/** A word that is put in italics has changed. */
function isSame(a: StyledText, b: StyledText): boolean {
  return a.text.trim() === b.text.trim() && a.italic === b.italic && a.bold === b.bold;
}

export function Comparison({ before, after }: { before: string; after: string }): ReactNode {
  const novel = useNovel();
  const options = { comparator: isSame, maxEditLength: MOST_EDITS };
  const parts = diffArrays(unitsOf(before, novel.language), unitsOf(after, novel.language), options) ?? [];
  const kept = parts.reduce((sum, { added, removed, value }) => sum + (added || removed ? 0 : textOf(value).length), 0);
  const isRewritten = kept <= (1 - REWRITTEN) * Math.min(withoutMarks(before).length, withoutMarks(after).length);
  return (
    <div className="prose" lang={langOf(novel)}>
      {isRewritten ? (
        <>
          {before && (
            <p>
              <del>
                <Styled runs={parseMarks(before)} />
              </del>
            </p>
          )}
          {after && (
            <p>
              <ins>
                <Styled runs={parseMarks(after)} />
              </ins>
            </p>
          )}
        </>
      ) : (
        <p>
          {parts.map(({ added, removed, value }, index) => {
            const words = <Styled key={index} runs={value} />;
            return added ? <ins key={index}>{words}</ins> : removed ? <del key={index}>{words}</del> : words;
          })}
        </p>
      )}
    </div>
  );
}
