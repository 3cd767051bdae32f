import type { ReactNode } from "react";
import type { Body } from "../../client/api.js";
import type { FoundationView } from "../../client/views.js";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll, useGet } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { ArcReview } from "../parts/advice.js";
import { Section, Some } from "../parts/blocks.js";
import { Area, Field } from "../parts/fields.js";
import { Empty, Loaded } from "../parts/states.js";
import { Charter } from "../runs/charter.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  summary: ["What happens", "梗概"],
  reviews: ["Reviews", "复盘"],
  charter: ["What the book is", "这本书写什么"],
  plot: ["The whole plot", "全书走向"],
  noPlot: ["The plot comes with the foundation.", "立好设定之后才有全书走向。"],
  ending: ["Ending", "结局"],
});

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
          <p className="lines">{summary}</p>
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
        <p className="lines">{plot.ending}</p>
      </li>
    </ul>
  );
}

export function WholePlot(): ReactNode {
  const { path } = useNovel();
  const foundation = useGet("/novels/{id}/foundation", { path });
  const reviewed = useAll("/novels/{id}/arcs", { path }).data?.filter(({ review }) => review) ?? [];
  return (
    <div className="halves">
      <div className="stack wide">
        {reviewed.length > 0 && (
          <Section title={t.reviews}>
            <Some items={reviewed} step={3}>
              {(shown) => shown.map((arc, index) => <ArcReview key={arc.from} arc={arc} isLatest={index === 0} />)}
            </Some>
          </Section>
        )}
        <Section title={t.plot}>
          <Loaded query={foundation}>{({ plot }) => (plot ? <Plot plot={plot} /> : <Empty>{t.noPlot}</Empty>)}</Loaded>
        </Section>
      </div>
      <Section title={t.charter}>
        <Loaded query={foundation}>{(loaded) => <Charter foundation={loaded} />}</Loaded>
      </Section>
    </div>
  );
}
