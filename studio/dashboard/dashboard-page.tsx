import type { ReactNode } from "react";
import { useNovel } from "../client/novel.js";
import { useAll, useGet } from "../client/queries.js";
import { Section } from "../parts/blocks.js";
import { Metrics } from "../parts/metrics.js";
import { Loaded } from "../parts/states.js";
import { moment } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Chart } from "./chart.js";
import { Costs } from "./costs.js";

const t = words({
  title: ["Figures", "数据"],
  words: ["Words over time", "字数增长"],
  tension: ["Tension by chapter", "各章张力"],
  score: ["Score by chapter", "各章评分"],
  redLines: ["Red lines to 1,000 words", "每千字套话数"],
  metrics: ["The twelve metrics", "十二项指标"],
  unwritten: ["No chapter is written yet.", "还没有写出任何一章。"],
  unjudged: ["The editor has judged no chapter yet.", "编辑还没有评过任何一章。"],
  unread: ["No chapter has been measured yet.", "还没有测量过任何一章。"],
});

export function DashboardPage(): ReactNode {
  const { path, chaptersDone, chaptersPlanned } = useNovel();
  const growth = useGet("/novels/{id}/growth", { path });
  const reports = useAll("/novels/{id}/reports", { path });
  const audit = useGet("/novels/{id}/audit", { path });
  const total = growth.data?.points.at(-1)?.words ?? 0;
  return (
    <div className="stack wide">
      <div className="row baseline">
        <h1>{t.title}</h1>
        <span className="muted">
          {common.words(total)} · {common.progress(chaptersDone, chaptersPlanned)}
        </span>
      </div>
      <div className="halves even">
        <Loaded query={growth}>
          {({ points }) => (
            <Chart
              title={t.words}
              shape="steps"
              points={points.map(({ at, words: y }) => ({ x: Date.parse(at), y }))}
              sayX={moment}
              empty={t.unwritten}
            />
          )}
        </Loaded>
        <Loaded query={reports}>
          {(all) => (
            <>
              <Chart
                title={t.tension}
                most={10}
                points={all.map(({ chapter, marks }) => ({ x: chapter, y: marks?.tension }))}
                empty={t.unjudged}
              />
              <Chart
                title={t.score}
                most={100}
                points={all.map(({ chapter, score }) => ({ x: chapter, y: score }))}
                empty={t.unjudged}
              />
              <Chart
                title={t.redLines}
                points={all.map(({ chapter, redLines }) => ({ x: chapter, y: redLines }))}
                empty={t.unread}
              />
            </>
          )}
        </Loaded>
      </div>
      <Section title={t.metrics}>
        <Loaded query={audit}>{(data) => <Metrics audit={data} />}</Loaded>
      </Section>
      <Costs />
    </div>
  );
}
