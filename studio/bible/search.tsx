import type { ReactNode } from "react";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { Section } from "../parts/blocks.js";
import { ChapterLink } from "../parts/links.js";
import { Paged } from "../parts/paged.js";
import { Prose } from "../parts/prose.js";
import { Empty } from "../parts/states.js";
import { words } from "../words/words.js";
import { Tiles } from "./cards.js";

const t = words({
  cards: ["In the cards", "卡片里的"],
  search: ["In the text", "正文里的"],
  how: ["Type a word or a name into the box above.", "在上面的框里输入词语或名字。"],
  none: ["No passage has those words.", "没有包含这些词的段落。"],
  near: ["No passage has every word. These come closest.", "没有段落包含全部词语，以下是最接近的。"],
  partial: [
    "The book is still being indexed, so later chapters may be missing.",
    "全书还在建索引，后面的章节可能搜不到。",
  ],
});

/** How much of a hit's paragraph before it the link to its chapter quotes. */
const LEAD = 40;

/** A link quotes only so much, so it begins near the first hit. */
function around(quote: string, [first]: { start: number }[]): string {
  const before = quote.slice(0, first?.start).split("\n").at(-1) ?? "";
  const lead = before.length > LEAD ? before.slice(-LEAD).replace(/^[\w'’\udc00-\udfff]*\s?/, "") : before;
  return first ? (lead + quote.slice(first.start)).split("\n")[0]!.trim() : quote;
}

function FoundCards({ q }: { q: string }): ReactNode {
  const entities =
    useGet("/novels/{id}/bible", { path: useNovel().path, query: { coming: "true" } }).data?.entities ?? [];
  const has = (...texts: (string | null)[]): boolean => texts.join("\n").toLowerCase().includes(q.toLowerCase());
  const found = new Set([
    ...entities.filter(({ name, aliases }) => has(name, ...aliases)),
    ...entities.filter(({ description, facts }) => has(description, ...facts.map(({ value }) => value))),
  ]);
  return (
    found.size > 0 && (
      <Section title={t.cards}>
        <Tiles entities={[...found]} step={4} />
      </Section>
    )
  );
}

export function Search(): ReactNode {
  const { path } = useNovel();
  const [{ q }] = useUrlState();
  return (
    <div className="stack wide">
      {q && <FoundCards q={q} />}
      <Section title={t.search}>
        {!q && <Empty>{t.how}</Empty>}
        {q && (
          <Paged route="/novels/{id}/search" options={{ path, query: { q } }} empty={t.none}>
            {(items, { exact, complete }) => (
              <>
                {!exact && <small>{t.near}</small>}
                {!complete && <small>{t.partial}</small>}
                <ul className="ruled passages">
                  {items.map(({ chapter, quote, hits }, index) => (
                    <li key={index}>
                      <ChapterLink n={chapter} quote={around(quote, hits)} />
                      <Prose
                        text={quote}
                        highlights={hits.map((hit) => ({ ...hit, kind: "sought", note: "" }))}
                        className="small"
                      />
                    </li>
                  ))}
                </ul>
              </>
            )}
          </Paged>
        )}
      </Section>
    </div>
  );
}
