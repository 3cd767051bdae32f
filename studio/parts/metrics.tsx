import type { ReactNode } from "react";
import type { CheckpointView } from "../../client/views.js";
import { count, percent } from "../words/format.js";
import { nameIn, words } from "../words/words.js";
import { ChapterLink } from "./links.js";

export type Audit = NonNullable<CheckpointView["audit"]>;

const names = words({
  completeness: ["Complete chapters", "章节完整"],
  length: ["Words by the agents", "智能体所写字数"],
  dialogue: ["Share of dialogue", "对话占比"],
  arcs: ["Protagonists who change", "主角有成长"],
  cards: ["Fact cards", "资料卡"],
  threads: ["Threads paid off", "伏笔回收"],
  continuity: ["Contradictions", "前后矛盾"],
  sensitivity: ["Flagged passages", "敏感段落"],
  theme: ["Chapters on the theme", "扣题章节"],
  sourcing: ["Cards with a source", "资料有出处"],
  pointOfView: ["Point-of-view slips", "视角失误"],
  senses: ["Senses in key scenes", "关键场景的感官"],
});
const verdicts = words({
  pass: ["Met", "达标"],
  fail: ["Not met", "未达标"],
  "not-applicable": ["Not held to it", "不作要求"],
});
const SHARES = ["dialogue", "arcs", "theme", "sourcing"];
const MOST_LINKS = 6;

export function Metrics({ audit }: { audit: Audit }): ReactNode {
  return (
    <ul className="metrics">
      {audit.metrics.map(({ name, status, value, threshold, reason, chapters }) => {
        const shown = SHARES.includes(name) ? percent : count;
        return (
          <li key={name} className={status} title={reason}>
            <small>{nameIn(names, name)}</small>
            <b>{value === null ? "–" : shown(value)}</b>
            <small className="verdict">
              {nameIn(verdicts, status)}
              {threshold?.least !== undefined && ` · ≥\u00a0${shown(threshold.least)}`}
              {threshold?.most !== undefined && ` · ≤\u00a0${shown(threshold.most)}`}
            </small>
            <small className="row">
              {chapters.slice(0, MOST_LINKS).map((n) => (
                <ChapterLink key={n} n={n} />
              ))}
              {chapters.length > MOST_LINKS && `+${chapters.length - MOST_LINKS}`}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
