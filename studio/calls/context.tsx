import type { ReactNode } from "react";
import type { ContextReport } from "../../domain/context/packing.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Section } from "../parts/blocks.js";
import { Meter } from "../parts/meter.js";
import { Loaded } from "../parts/states.js";
import { Particulars } from "../parts/worded.js";
import { count, listed } from "../words/format.js";
import { words } from "../words/words.js";

const t = words({
  overBudget: ["What is never cut takes more than the usual room.", "不能删减的内容超出了常规长度。"],
  layers: ["Layers and cuts", "分层与裁剪"],
  text: ["What the writer would be given", "执笔将拿到的内容"],
  cut: [
    (layer: string, n: number): string => `Cut from ${layer} (${n}): `,
    (layer: string, n: number): string => `${layer} 裁掉 ${n} 项：`,
  ],
  uncut: ["Nothing was cut.", "没有裁掉任何内容。"],
  tokens: ["tokens", "token"],
});

export function Layers({ report: { layers, tokens, budget, warnings } }: { report: ContextReport }): ReactNode {
  const most = Math.max(...layers.map((layer) => layer.tokens));
  const cut = layers.filter(({ dropped }) => dropped > 0);
  return (
    <>
      <b>
        {count(tokens)}
        {budget !== null && ` / ${count(budget)}`} {t.tokens}
      </b>
      <div className="meters">
        {layers
          .filter((layer) => layer.tokens > 0)
          .map((layer) => (
            <Meter key={layer.name} label={layer.name} value={layer.tokens} most={most}>
              {count(layer.tokens)}
            </Meter>
          ))}
      </div>
      {cut.length === 0 && <small>{t.uncut}</small>}
      {cut.map(({ name, dropped, droppedItems }) => (
        <small key={name}>
          {t.cut(name, dropped)}
          {listed(droppedItems)}
        </small>
      ))}
      {warnings.map((warning) => (
        <div key={warning} className="notice">
          {t.overBudget}
          <Particulars>{warning}</Particulars>
        </div>
      ))}
    </>
  );
}

export function WriterContext({ chapter }: { chapter?: number }): ReactNode {
  const context = useGet("/novels/{id}/context", { path: useNovel().path, query: { chapter } });
  return (
    <Loaded query={context}>
      {(report) => (
        <div className="halves">
          <Section title={t.text}>
            <pre className="capped" tabIndex={0}>
              {report.text}
            </pre>
          </Section>
          <Section title={t.layers}>
            <Layers report={report} />
          </Section>
        </div>
      )}
    </Loaded>
  );
}
