import type { ReactNode } from "react";
import { Bar, CartesianGrid, ComposedChart, Line, ResponsiveContainer, Tooltip, XAxis, YAxis } from "recharts";
import { useNovel } from "../client/novel.js";
import { Section } from "../parts/blocks.js";
import { useLabel } from "../parts/chapter-label.js";
import { Empty } from "../parts/states.js";
import { compact, count } from "../words/format.js";

export interface Point {
  x: number;
  y: number | null | undefined;
}

interface ChartProps {
  title: string;
  points: Point[];
  empty: string;
  shape?: "line" | "steps" | "bars";
  most?: number;
  /** For an x that is not a chapter's number. */
  sayX?: (x: number) => string;
  sayY?: (y: number) => string;
  /** Said below it. */
  children?: ReactNode;
}

/** Beyond this many points, dots would hide the line. */
const MOST_DOTS = 40;
const AXIS = { stroke: "var(--muted)", tickLine: false, axisLine: false, fontSize: 12 };
const TOOLTIP = { background: "var(--sheet)", border: "1px solid var(--rule)", borderRadius: 6 };

export function Chart({
  title,
  points,
  empty,
  shape = "line",
  most,
  sayX,
  sayY = count,
  children,
}: ChartProps): ReactNode {
  const label = useLabel();
  const { chaptersImported } = useNovel();
  if (points.every(({ y }) => y === null || y === undefined))
    return (
      <Section title={title}>
        <Empty>{empty}</Empty>
        {children}
      </Section>
    );
  const series = { dataKey: "y", name: title, isAnimationActive: false };
  return (
    <Section title={title}>
      <ResponsiveContainer height={190}>
        <ComposedChart data={points} aria-label={title} margin={{ top: 8, right: 12, bottom: 0, left: 0 }}>
          <CartesianGrid vertical={false} stroke="var(--rule)" />
          <XAxis
            {...AXIS}
            dataKey="x"
            minTickGap={28}
            tickFormatter={chaptersImported > 0 ? label : String}
            {...(sayX && {
              type: "number",
              domain: ["dataMin", "dataMax"],
              tickFormatter: sayX,
              ticks: [...new Set([points[0]!.x, points.at(-1)!.x])],
              interval: "preserveStartEnd",
            })}
          />
          <YAxis
            {...AXIS}
            width={48}
            tickCount={most ? 6 : 5}
            domain={[0, most ?? "auto"]}
            tickFormatter={(y: number) => (y < 1 ? String(y) : compact(y))}
          />
          <Tooltip
            contentStyle={TOOLTIP}
            cursor={{ stroke: "var(--rule)" }}
            labelFormatter={(x) => (sayX ?? label)(Number(x))}
            formatter={(y) => sayY(Number(y))}
          />
          {shape === "bars" ? (
            <Bar {...series} fill="var(--accent)" maxBarSize={22} />
          ) : (
            <Line
              {...series}
              type={shape === "steps" ? "stepAfter" : "linear"}
              stroke="var(--accent)"
              strokeWidth={1.8}
              dot={points.length <= MOST_DOTS && { r: 2.5, fill: "var(--accent)" }}
            />
          )}
        </ComposedChart>
      </ResponsiveContainer>
      {children}
    </Section>
  );
}
