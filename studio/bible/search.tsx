import type { ReactNode } from "react";
import type { Jobs } from "../../domain/jobs/jobs.js";
import { plainView, withoutMarks } from "../../domain/text/marks.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useUrlState } from "../client/search.js";
import { Form } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Field, type Values } from "../parts/fields.js";
import { Job } from "../parts/job.js";
import { ChapterLink } from "../parts/links.js";
import { Paged } from "../parts/paged.js";
import { type Highlight, Prose, Quote } from "../parts/prose.js";
import { words } from "../words/words.js";

const t = words({
  search: ["Search the text", "检索正文"],
  words: ["Words or a name", "词语或名字"],
  find: ["Search", "检索"],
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

function hitsIn(text: string, sought: string): Highlight[] {
  const escaped = withoutMarks(sought)
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(`${escaped}|${escaped.replace(/\s+/g, "|")}`, "gi");
  const view = plainView(text);
  return Array.from(view.text.matchAll(pattern), ({ 0: hit, index }) => ({
    ...view.toStored({ start: index, end: index + hit.length }),
    kind: "sought",
    note: "",
  }));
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
      <Section title={t.search}>
        <Form
          keep={false}
          className="inline"
          submit={t.find}
          run={async (values) => setSearch({ q: values.text("q") })}
        >
          <Field label={t.words} name="q" type="search" maxLength={500} defaultValue={q} />
        </Form>
        {q && (
          <Paged route="/novels/{id}/search" options={{ path, query: { q } }} empty={t.none}>
            {(items, { exact, complete }) => (
              <>
                {!exact && <small>{t.near}</small>}
                {!complete && <small>{t.partial}</small>}
                <ul className="ruled">
                  {items.map(({ chapter, quote }, index) => (
                    <li key={index}>
                      <ChapterLink n={chapter} quote={quote} />
                      <Prose text={quote} highlights={hitsIn(quote, q)} className="small" />
                    </li>
                  ))}
                </ul>
              </>
            )}
          </Paged>
        )}
      </Section>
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
