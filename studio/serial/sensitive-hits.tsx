import { type ReactNode, useMemo } from "react";
import { sensitiveWordFinder } from "../../domain/text/sensitive-words.js";
import { useEditor, useHighlights, useSettledText } from "../chapters/editor-handle.js";
import { langOf, useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Section } from "../parts/blocks.js";
import { words } from "../words/words.js";
import { EditSensitiveWords } from "./sensitive-words.js";

const t = words({
  found: [(n: number): string => `Sensitive words (${n})`, (n: number): string => `敏感词（${n}）`],
  listed: ["On your list of sensitive words", "在你的敏感词表里"],
});

/** Marks the author's sensitive words in the open chapter. Each is a button that goes to its next place. */
export function SensitiveHits(): ReactNode {
  const novel = useNovel();
  const editor = useEditor();
  const text = useSettledText();
  const list = useGet("/novels/{id}/sensitive-words", { path: novel.path }).data?.words;
  const find = useMemo(() => sensitiveWordFinder(list ?? []), [list]);
  const hits = useMemo(() => find(text), [find, text]);
  useHighlights(
    "sensitive",
    text,
    hits.map(({ start, end }) => ({ start, end, kind: "sensitive", note: t.listed })),
  );
  if (hits.length === 0) return null;

  const goTo = (word: string): void => {
    const places = find(editor.text()).filter((hit) => hit.word === word);
    const next = places.find(({ start }) => start >= editor.selection().end) ?? places[0];
    if (next) editor.select(next);
    editor.focus();
  };
  return (
    <Section title={t.found(hits.length)} tools={<EditSensitiveWords isUnderHeading />}>
      <div className="row" lang={langOf(novel)}>
        {Array.from(
          Map.groupBy(hits, ({ word }) => word),
          ([word, { length }]) => (
            <button key={word} type="button" className="link" onClick={() => goTo(word)}>
              {word}
              {length > 1 && ` ×${length}`}
            </button>
          ),
        )}
      </div>
    </Section>
  );
}
