import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Scouting, Trends } from "../../domain/research/rankings.js";
import type { Study } from "../../domain/research/study.js";
import { Bullets, Fold, Section, Terms } from "../parts/blocks.js";
import { listed } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  opening: ["Opening", "开篇"],
  structure: ["Structure", "结构"],
  pacing: ["Pace", "节奏"],
  hooks: ["Hooks", "钩子"],
  roles: ["Roles", "角色配置"],
  style: ["Style", "文风"],
  purpose: ["What it does", "作用"],
  payoffs: ["Payoffs", "爽点"],
  borrow: ["Start a novel with these lessons", "借鉴这些写法开一本新书"],
  trends: [(n: number): string => `What ${n} books have in common`, (n: number): string => `${n} 本书的共同点`],
  genres: ["Genres", "题材"],
  tags: ["Tags", "标签"],
  titlePatterns: ["Shapes of title", "书名句式"],
  titleWords: ["Words in titles", "书名用词"],
  cites: ["After: ", "参考："],
  use: ["Start from this premise", "用这个选题开书"],
});

export function StudyResult({ id, study: { title, lessons, chapters } }: { id: string; study: Study }): ReactNode {
  return (
    <Section title={title}>
      <Terms
        rows={[
          ...(["opening", "structure", "pacing", "hooks"] as const).map((key): [string, string] => [
            t[key],
            lessons[key],
          ]),
          [t.roles, <Bullets key="roles" items={lessons.roles} />],
          [t.style, <Bullets key="style" items={lessons.style} />],
        ]}
      />
      <Link to="/" search={{ study: id }} className="button primary">
        {t.borrow}
      </Link>
      {chapters.map((one) => (
        <Fold key={one.chapter} title={common.chapter(one.chapter)}>
          <Terms
            rows={[
              [t.purpose, one.function],
              [t.opening, one.opening],
              [t.pacing, `${one.pace} / 10`],
              [t.payoffs, listed(one.payoffs.map(({ kind }) => kind))],
              [t.hooks, one.hook],
              [t.roles, listed(one.cast.map(({ name }) => name))],
            ]}
          />
        </Fold>
      ))}
    </Section>
  );
}

const top = (tallies: Trends["genres"]): string =>
  listed(tallies.slice(0, 10).map(({ name, count }) => `${name} ×${count}`));

export function ScoutingResult({ scouting: { trends, premises } }: { scouting: Scouting }): ReactNode {
  return (
    <>
      <Section title={t.trends(trends.books)}>
        <Terms
          rows={(["genres", "tags", "titlePatterns", "titleWords"] as const).map((key) => [t[key], top(trends[key])])}
        />
      </Section>
      {premises.map(({ title, premise, why, cites }, index) => (
        <article key={index} className="card stack">
          <h3>{title}</h3>
          <p>{premise}</p>
          <p className="muted">{why}</p>
          <small>
            {t.cites}
            {listed(cites.map((row) => row.title))}
          </small>
          <Link to="/" search={{ premise }}>
            {t.use}
          </Link>
        </article>
      ))}
    </>
  );
}
