import cytoscape from "cytoscape";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Bible, Relationship } from "../../domain/bible/bible.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Section, Some } from "../parts/blocks.js";
import { Field, type Values } from "../parts/fields.js";
import { Empty } from "../parts/states.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Evidence, NameChoice, Remove, SinceField } from "./entries.js";

const t = words({
  graph: ["A graph of the relationships that are listed beside it", "人物关系图，内容与旁边的列表相同"],
  all: ["How people stand", "人物关系"],
  everyone: ["Show everyone", "显示所有人"],
  add: ["Say how two people stand", "设定两人的关系"],
  from: ["Who", "谁"],
  to: ["Towards whom", "对谁"],
  nature: ["Relationship", "关系"],
  none: ["No relationships are known at this point.", "此时还没有已知的人物关系。"],
});

/** More than these make a tangle, and a slow one. The list has them all. */
const MOST_DRAWN = 40;

function elementsOf(ties: Relationship[]): cytoscape.ElementDefinition[] {
  const degrees = new Map<string, number>();
  for (const name of ties.flatMap(({ from, to }) => [from, to])) degrees.set(name, (degrees.get(name) ?? 0) + 1);
  const drawn = new Map([...degrees].sort(([, a], [, b]) => b - a).slice(0, MOST_DRAWN));
  return [
    ...[...drawn].map(([id, degree]) => ({ data: { id, size: Math.min(34, 12 + 3 * degree) } })),
    ...ties
      .filter(({ from, to }) => drawn.has(from) && drawn.has(to))
      .map(({ id, from, to }) => ({ data: { id, source: from, target: to } })),
  ];
}

function Graph({ ties, onPick }: { ties: Relationship[]; onPick: (name: string) => void }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frame = container.current!;
    // A canvas cannot use the style sheet's variables, so the frame carries the colours. Their transition tells of a new theme.
    const style = (): cytoscape.StylesheetJson => {
      const { color, caretColor, outlineColor, backgroundColor, fontFamily } = getComputedStyle(frame);
      const label = {
        label: "data(id)",
        color,
        "font-family": fontFamily,
        "font-size": 15,
        "text-margin-y": -6,
        "text-outline-color": backgroundColor,
        "text-outline-width": 3,
      };
      return [
        {
          selector: "node",
          style: { ...label, width: "data(size)", height: "data(size)", "background-color": caretColor },
        },
        {
          selector: "edge",
          style: {
            width: 1.2,
            "curve-style": "bezier",
            "line-color": outlineColor,
            "target-arrow-color": outlineColor,
            "target-arrow-shape": "vee",
          },
        },
      ];
    };
    const graph = cytoscape({
      container: frame,
      elements: elementsOf(ties),
      style: style(),
      layout: {
        name: "cose",
        animate: false,
        randomize: false,
        padding: 40,
        nodeDimensionsIncludeLabels: true,
        idealEdgeLength: () => 110,
      },
      maxZoom: 1.15,
      userZoomingEnabled: false,
    });
    graph.on("tap", "node", ({ target }) => onPick((target as cytoscape.NodeSingular).id()));
    frame.ontransitionend = () => graph.style(style());
    return () => graph.destroy();
  }, [ties, onPick]);
  return <div ref={container} className="graph" role="img" aria-label={t.graph} />;
}

export function Relationships({ bible }: { bible: Bible }): ReactNode {
  const { path } = useNovel();
  const [picked, setPicked] = useState<string | null>(null);
  const ties = bible.relationships;
  const save = (values: Values, pair?: Relationship): Promise<unknown> =>
    api.post("/novels/{id}/relationships", {
      path,
      body: {
        from: pair?.from ?? values.required("from"),
        to: pair?.to ?? values.required("to"),
        nature: values.required("nature"),
        since: values.requiredNumber("since"),
      },
    });
  const adding = (
    <Ask label={common.add} title={t.add} run={save}>
      <div className="fields">
        <NameChoice bible={bible} label={t.from} name="from" />
        <NameChoice bible={bible} label={t.to} name="to" />
      </div>
      <Field label={t.nature} name="nature" required />
      <SinceField asOf={bible.asOf} />
    </Ask>
  );
  return (
    <div className="halves">
      {ties.length > 0 ? <Graph ties={ties} onPick={setPicked} /> : <Empty>{t.none}</Empty>}
      <Section title={picked ?? t.all} tools={adding}>
        {picked && (
          <button type="button" className="link" onClick={() => setPicked(null)}>
            {t.everyone}
          </button>
        )}
        <Some items={ties.filter(({ from, to }) => !picked || from === picked || to === picked)}>
          {(shown) => (
            <ul className="ruled">
              {shown.map((tie) => (
                <li key={tie.id}>
                  <div className="row spread">
                    <b>
                      {tie.from} → {tie.to}
                    </b>
                    <div className="row tools">
                      <Ask label={common.edit} title={`${tie.from} → ${tie.to}`} run={(values) => save(values, tie)}>
                        <Field label={t.nature} name="nature" required defaultValue={tie.nature} />
                        <SinceField asOf={bible.asOf} />
                      </Ask>
                      <Remove table="facts" id={tie.id} what={tie.nature} />
                    </div>
                  </div>
                  <p>
                    {tie.nature} <Evidence of={tie} />
                  </p>
                </li>
              ))}
            </ul>
          )}
        </Some>
      </Section>
    </div>
  );
}
