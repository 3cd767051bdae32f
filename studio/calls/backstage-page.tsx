import { Link, useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useNovel } from "../client/novel.js";
import { useUrlState } from "../client/search.js";
import { Form } from "../parts/actions.js";
import { Field } from "../parts/fields.js";
import { TemporalLink } from "../parts/links.js";
import { NotFound } from "../shell/dead-ends.js";
import { words } from "../words/words.js";
import { Calls } from "./calls.js";
import { WriterContext } from "./context.js";
import { Trajectory } from "./trajectory.js";

const t = words({
  title: ["Backstage", "幕后"],
  temporal: ["The workflow in Temporal", "在 Temporal 中查看工作流"],
  chapter: ["Chapter", "第几章"],
  all: ["All", "全部"],
  next: ["The next", "下一章"],
  show: ["Show", "查看"],
});
const tabs = words({
  calls: ["Calls", "调用"],
  trajectory: ["Trajectory", "查证轨迹"],
  context: ["The writer's context", "执笔的上下文"],
});

export function BackstagePage(): ReactNode {
  const { id, links } = useNovel();
  const { tab = "calls" } = useParams({ strict: false });
  const [{ chapter }, setSearch] = useUrlState();
  if (!Object.hasOwn(tabs, tab)) return <NotFound />;
  return (
    <div className="stack wide">
      <h1 className="unseen">{t.title}</h1>
      <nav className="tabs under" aria-label={t.title}>
        {Object.entries(tabs).map(([name, label]) => (
          <Link
            key={name}
            to="/studio/novels/$id/backstage/{-$tab}"
            params={{ id, tab: name === "calls" ? undefined : name }}
            search={{ chapter }}
            activeOptions={{ exact: true, includeSearch: false }}
          >
            {label}
          </Link>
        ))}
      </nav>
      <div className="row spread bottom">
        <Form
          className="inline short"
          submit={t.show}
          run={async (values) => setSearch({ chapter: values.number("chapter") })}
        >
          <Field
            label={t.chapter}
            name="chapter"
            type="number"
            min={1}
            max={5000}
            placeholder={tab === "context" ? t.next : t.all}
            defaultValue={chapter}
          />
        </Form>
        <TemporalLink href={links.temporal}>{t.temporal}</TemporalLink>
      </div>
      {tab === "calls" && <Calls chapter={chapter} />}
      {tab === "trajectory" && <Trajectory chapter={chapter} />}
      {tab === "context" && <WriterContext chapter={chapter} />}
    </div>
  );
}
