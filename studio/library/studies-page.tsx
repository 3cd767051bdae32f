import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Scouted } from "../../client/views.js";
import type { Scouting } from "../../domain/research/rankings.js";
import type { Study } from "../../domain/research/study.js";
import { api } from "../client/http.js";
import { useAll, useGet } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { useRemembered } from "../client/storage.js";
import { Form } from "../parts/actions.js";
import { RehearsalMark, Section } from "../parts/blocks.js";
import { Choice, Field, type Values } from "../parts/fields.js";
import { Job } from "../parts/job.js";
import { Empty, Loaded } from "../parts/states.js";
import { Page } from "../shell/page.js";
import { moment } from "../words/format.js";
import { wordFileWarning } from "../words/notices.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { ScoutingResult, StudyResult } from "./study-results.js";

const t = words({
  title: ["Studies", "拆书与扫榜"],
  study: ["Study a book", "拆一本书"],
  book: ["Book", "书目"],
  chapters: ["Chapters to read", "读前几章"],
  each: ["One call each.", "每章一次调用。"],
  begin: ["Study it", "开始拆书"],
  noBooks: ["Import a book on the shelf first.", "请先在书架上导入一本书。"],
  rankings: ["Read the rankings", "扫榜"],
  lists: ["Ranking lists", "榜单文件"],
  formats: ["CSV, JSON or a saved page. Nothing is fetched.", "CSV、JSON 或保存下来的网页，不会联网抓取。"],
  scout: ["Propose premises", "给出选题"],
  earlier: ["Earlier", "以往记录"],
  none: [
    "Learn how a book is built, or what a ranking list has in common. The result appears here.",
    "拆开一本书看它怎么写，或者看看榜单上的书有什么共同点。结果会显示在这里。",
  ],
});

export function StudiesPage(): ReactNode {
  const [{ job }, setSearch] = useUrlState();
  const [warned, setWarned] = useRemembered<Pick<Scouted, "jobId" | "warningCauses">>("ranking-causes");
  const novels = useGet("/novels", { query: { limit: 200 } });
  const [studies, scoutings] = [
    useAll("/jobs", { query: { kind: "study" } }),
    useAll("/jobs", { query: { kind: "scouting" } }),
  ];
  const earlier = [...(studies.data ?? []), ...(scoutings.data ?? [])].sort((a, b) =>
    b.createdAt.localeCompare(a.createdAt),
  );
  const shown = job ?? earlier[0]?.id;

  async function study(values: Values): Promise<void> {
    const book = values.required("book");
    const { jobId } = await api.post("/novels/{id}/study", {
      path: { id: book },
      body: {
        chapters: values.number("chapters"),
      },
    });
    setSearch({ job: jobId });
  }
  async function scout({ data }: Values): Promise<void> {
    const { jobId, warningCauses } = await api.post("/rankings", { body: data });
    setWarned({ jobId, warningCauses });
    setSearch({ job: jobId ?? undefined });
  }

  return (
    <Page title={t.title}>
      <div className="with-margin">
        <div className="stack">
          <h1>{t.title}</h1>
          {warned?.jobId === shown &&
            warned?.warningCauses.map((cause, index) => (
              <p key={index} className="notice">
                {wordFileWarning(cause, common.chapter)}
              </p>
            ))}
          {shown ? (
            <Job<Study | Scouting> id={shown}>
              {(result) =>
                "lessons" in result ? <StudyResult id={shown} study={result} /> : <ScoutingResult scouting={result} />
              }
            </Job>
          ) : (
            <Empty>{t.none}</Empty>
          )}
        </div>
        <div className="margin">
          <Section title={t.study}>
            <Loaded query={novels}>
              {({ items }) => {
                const books = items.filter(({ chaptersDone }) => chaptersDone > 0);
                if (books.length === 0) return <p className="muted">{t.noBooks}</p>;
                return (
                  <Form run={study} submit={t.begin}>
                    <Choice
                      label={t.book}
                      name="book"
                      options={Object.fromEntries(books.map(({ id, title }) => [id, title]))}
                    />
                    <Field
                      label={t.chapters}
                      hint={t.each}
                      name="chapters"
                      type="number"
                      min={1}
                      max={300}
                      defaultValue={10}
                    />
                  </Form>
                );
              }}
            </Loaded>
          </Section>
          <Section title={t.rankings}>
            <Form run={scout} submit={t.scout}>
              <Field label={t.lists} hint={t.formats} name="file" type="file" multiple required />
            </Form>
          </Section>
          {earlier.length > 0 && (
            <Section title={t.earlier}>
              {earlier.map((one) => (
                <div key={one.id} className="row">
                  <Link to="/studio/studies" search={{ job: one.id }}>
                    {one.kind === "study"
                      ? (novels.data?.items.find(({ id }) => id === one.novelId)?.title ?? t.study)
                      : t.rankings}
                  </Link>
                  <small>{moment(one.createdAt)}</small>
                  <RehearsalMark of={one} />
                </div>
              ))}
            </Section>
          )}
        </div>
      </div>
    </Page>
  );
}
