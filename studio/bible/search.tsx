import type { ReactNode } from "react";
import type { Jobs } from "../../domain/jobs/jobs.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { Form } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Field, type Values } from "../parts/fields.js";
import { Job } from "../parts/job.js";
import { ChapterLink } from "../parts/links.js";
import { Paged } from "../parts/paged.js";
import { Prose, Quote } from "../parts/prose.js";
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
  ask: ["Ask the book", "向这本书提问"],
  question: ["Your question", "你的问题"],
  asOf: ["Up to chapter", "截至第几章"],
  send: ["Ask", "提问"],
  unsupported: ["No passage supports this answer, so do not rely on it.", "没有原文能佐证这个回答，请不要当真。"],
});

type Answer = Jobs["question"]["result"];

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
  const { path, chaptersDone } = useNovel();
  const [{ q, job }, setSearch] = useUrlState();
  async function ask(values: Values): Promise<void> {
    const { jobId } = await api.post("/novels/{id}/questions", {
      path,
      body: {
        question: values.required("question"),
        asOf: values.number("asOf"),
      },
    });
    setSearch({ job: jobId });
  }
  return (
    <div className="halves">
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
                  <ul className="ruled">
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
      <Section title={t.ask}>
        <Form submit={t.send} run={ask}>
          <Field label={t.question} name="question" required />
          <Field
            label={t.asOf}
            name="asOf"
            type="number"
            min={0}
            max={chaptersDone}
            placeholder={String(chaptersDone)}
          />
        </Form>
        {job && (
          <Job<Answer> id={job}>
            {({ question, answer, quotes }) => (
              <div className="card stack">
                <h3>{question}</h3>
                <p>{answer}</p>
                {quotes.length === 0 && <p className="notice">{t.unsupported}</p>}
                {quotes.map(({ chapter, quote }, index) => (
                  <div key={index}>
                    <Quote>{quote}</Quote>
                    <ChapterLink n={chapter} quote={quote} />
                  </div>
                ))}
              </div>
            )}
          </Job>
        )}
      </Section>
    </div>
  );
}
