import type { ReactNode } from "react";
import type { Body } from "../../client/api.js";
import type { FoundationView, OutlineView } from "../../client/views.js";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll, useGet } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { ArcReview } from "../parts/advice.js";
import { Fold, Section, Some } from "../parts/blocks.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { ChapterLink } from "../parts/links.js";
import { Empty, Loaded } from "../parts/states.js";
import { Charter } from "../runs/charter.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  coming: ["Chapters to come", "待写的章节"],
  written: [(n: number): string => `Already written (${n})`, (n: number): string => `已写的章节（${n}）`],
  add: ["Outline a chapter", "添加一章的大纲"],
  chapter: ["Chapter", "第几章"],
  summary: ["What happens", "梗概"],
  payoff: ["What the reader gets to enjoy", "爽点"],
  none: [
    "No chapter ahead is outlined. The plotter outlines one arc at a time.",
    "后面的章节还没有大纲。大纲是一段一段往下排的。",
  ],
  reviews: ["Reviews", "复盘"],
  charter: ["What the book is", "这本书写什么"],
  plot: ["The whole plot", "全书走向"],
  noPlot: ["The plot comes with the foundation.", "立好设定之后才有全书走向。"],
  ending: ["Ending", "结局"],
});

function EditOutline({ outline }: { outline?: OutlineView }): ReactNode {
  const { path, chaptersDone, chaptersPlanned } = useNovel();
  const save = (values: Values): Promise<unknown> => {
    const told = { title: values.text("title"), summary: values.required("summary"), payoff: values.text("payoff") };
    const chapter = outline?.chapter ?? values.requiredNumber("chapter");
    return api.patch("/novels/{id}/outline", {
      path,
      body: {
        chapters: [{ ...told, chapter, resolve: outline?.resolve, baseVersion: outline?.version ?? 0 }],
      },
    });
  };
  return (
    <Ask
      label={outline ? common.edit : common.add}
      title={outline ? common.chapter(outline.chapter) : t.add}
      keep={`outline:${outline?.chapter ?? ""}`}
      run={save}
    >
      {!outline && (
        <Field label={t.chapter} name="chapter" type="number" required min={chaptersDone + 1} max={chaptersPlanned} />
      )}
      <Field label={common.title} name="title" defaultValue={outline?.title} />
      <Area label={t.summary} name="summary" required rows={5} defaultValue={outline?.summary} />
      <Field label={t.payoff} name="payoff" defaultValue={outline?.payoff} />
    </Ask>
  );
}

function Outlines({ outlines }: { outlines: OutlineView[] }): ReactNode {
  return (
    <Some items={outlines}>
      {(shown) => (
        <ul className="ruled">
          {shown.map((one) => (
            <li key={one.chapter}>
              <div className="row spread">
                <span>
                  <ChapterLink n={one.chapter} />
                  &ensp;<b>{one.title}</b>
                </span>
                <EditOutline outline={one} />
              </div>
              <p>{one.summary}</p>
              {one.payoff && <small>{one.payoff}</small>}
            </li>
          ))}
        </ul>
      )}
    </Some>
  );
}

function Plot({ plot }: { plot: NonNullable<FoundationView["plot"]> }): ReactNode {
  const { path } = useNovel();
  const save = (body: Body<"patch", "/novels/{id}/plot">): Promise<unknown> =>
    api.patch("/novels/{id}/plot", { path, body: withBase(body, plot) });
  return (
    <ul className="ruled">
      {plot.volumes.map(({ title, summary, from, to }, index) => (
        <li key={from}>
          <div className="row spread">
            <b>
              {title}{" "}
              <small>
                {from}–{to}
              </small>
            </b>
            <Ask
              label={common.edit}
              title={title}
              keep={`volume:${index}`}
              run={(values) =>
                save({ volumes: [{ number: index + 1, title: values.text("title"), summary: values.text("summary") }] })
              }
            >
              <Field label={common.title} name="title" required defaultValue={title} />
              <Area label={t.summary} name="summary" required rows={6} defaultValue={summary} />
            </Ask>
          </div>
          <p>{summary}</p>
        </li>
      ))}
      <li>
        <div className="row spread">
          <b>{t.ending}</b>
          <Ask
            label={common.edit}
            title={t.ending}
            keep="ending"
            run={(values) => save({ ending: values.text("ending") })}
          >
            <Area label={t.summary} name="ending" required rows={6} defaultValue={plot.ending} />
          </Ask>
        </div>
        <p>{plot.ending}</p>
      </li>
    </ul>
  );
}

export function OutlinePage(): ReactNode {
  const { path, chaptersDone, chaptersPlanned } = useNovel();
  const outlines = useAll("/novels/{id}/outline", { path });
  const foundation = useGet("/novels/{id}/foundation", { path });
  const reviewed = useAll("/novels/{id}/arcs", { path }).data?.filter(({ review }) => review) ?? [];
  return (
    <div className="halves">
      <h1 className="unseen">{t.coming}</h1>
      <div className="stack wide">
        {reviewed.length > 0 && (
          <Section title={t.reviews}>
            <Some items={reviewed} step={3}>
              {(shown) => shown.map((arc, index) => <ArcReview key={arc.from} arc={arc} isLatest={index === 0} />)}
            </Some>
          </Section>
        )}
        <Section title={t.coming} tools={chaptersDone < chaptersPlanned && <EditOutline />}>
          <Loaded query={outlines}>
            {(all) => {
              const written = all.filter(({ chapter }) => chapter <= chaptersDone);
              return (
                <>
                  {written.length < all.length ? (
                    <Outlines outlines={all.slice(written.length)} />
                  ) : (
                    <Empty>{t.none}</Empty>
                  )}
                  {written.length > 0 && (
                    <Fold title={t.written(written.length)}>
                      <Outlines outlines={written} />
                    </Fold>
                  )}
                </>
              );
            }}
          </Loaded>
        </Section>
      </div>
      <div className="stack wide">
        <Section title={t.charter}>
          <Loaded query={foundation}>{(loaded) => <Charter foundation={loaded} />}</Loaded>
        </Section>
        <Section title={t.plot}>
          <Loaded query={foundation}>{({ plot }) => (plot ? <Plot plot={plot} /> : <Empty>{t.noPlot}</Empty>)}</Loaded>
        </Section>
      </div>
    </div>
  );
}
