import { useNavigate } from "@tanstack/react-router";
import cytoscape from "cytoscape";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { Relationship } from "../../domain/bible/bible.js";
import { useUrlState } from "../client/search.js";
import { words } from "../words/words.js";

const t = words({
  graph: ["A graph of the relationships that are listed beside it", "人物关系图，内容与旁边的列表相同"],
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

export function Graph({ ties }: { ties: Relationship[] }): ReactNode {
  const navigate = useNavigate();
  const [{ asOf }] = useUrlState();
  const openCard = useEffectEvent((card: string) => void navigate({ to: ".", search: { asOf, card } }));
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
    graph.on("tap", "node", ({ target }) => openCard((target as cytoscape.NodeSingular).id()));
    frame.ontransitionend = () => graph.style(style());
    return () => graph.destroy();
  }, [ties]);
  return <div ref={container} className="graph" role="img" aria-label={t.graph} />;
}
