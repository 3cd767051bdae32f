import type { ReactNode } from "react";
import type { Investigation } from "../../client/views.js";
import { useNovel } from "../client/novel.js";
import { Fold, Terms } from "../parts/blocks.js";
import { useLabel } from "../parts/chapter-label.js";
import { ChapterLink } from "../parts/links.js";
import { Paged } from "../parts/paged.js";
import { Quote } from "../parts/prose.js";
import { listed } from "../words/format.js";
import { agents } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";

const t = words({
  none: [
    "No agent has sent anyone to look something up. When one does, each step is shown here.",
    "还没有智能体派人去查证。一旦有，每一步都会显示在这里。",
  ],
  tools: ["Tools", "可用工具"],
  injected: ["Was given", "带上的上下文"],
  trimmed: ["Was spared", "裁掉的上下文"],
  unanswered: ["No answer came back.", "没有得到回答。"],
});
const triggers = words({
  explicit: ["asked outright", "主动提问"],
  tag: ["marked in its reply", "回复中标记"],
  fallback: ["sent by the fallback", "兜底触发"],
});

function Branch({ inquiry }: { inquiry: Investigation }): ReactNode {
  const { parent, chapter, trigger, question, tools, context, steps, result, children } = inquiry;
  const label = useLabel();
  return (
    <li className="branch stack tight">
      <small>
        {[nameIn(agents, parent), chapter && label(chapter), nameIn(triggers, trigger)].filter(Boolean).join(" · ")}
      </small>
      <b>{question}</b>
      <Terms
        rows={[
          [t.tools, listed(tools)],
          [t.injected, listed(context.injected)],
          [t.trimmed, listed(context.trimmed)],
        ]}
      />
      {steps.map(({ tool, argument, result: found }, index) => (
        <Fold
          key={index}
          title={
            <span>
              <code>{tool}</code> {argument}
            </span>
          }
        >
          <pre className="capped" tabIndex={0}>
            {found}
          </pre>
        </Fold>
      ))}
      {children.length > 0 && (
        <ul className="stack">
          {children.map((child) => (
            <Branch key={child.id} inquiry={child} />
          ))}
        </ul>
      )}
      <p className={result ? undefined : "muted"}>{result?.answer ?? t.unanswered}</p>
      {result?.quotes.map(({ chapter: n, quote }, index) => (
        <div key={index}>
          <Quote>{quote}</Quote>
          <ChapterLink n={n} quote={quote} />
        </div>
      ))}
    </li>
  );
}

export function Trajectory({ chapter }: { chapter?: number }): ReactNode {
  return (
    <Paged route="/novels/{id}/trajectory" options={{ path: useNovel().path, query: { chapter } }} empty={t.none}>
      {(inquiries) => (
        <ul className="stack loose">
          {inquiries.map((one) => (
            <Branch key={one.id} inquiry={one} />
          ))}
        </ul>
      )}
    </Paged>
  );
}
