import type { ReactNode } from "react";
import type { Finding } from "../../domain/checks/review.js";
import { sliceWithMarks } from "../../domain/text/marks.js";
import { agents } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { ChapterLink } from "./links.js";
import { type Highlight, Quote } from "./prose.js";

const severities = words({ blocker: ["Must mend", "必须改"], warning: ["Worth a look", "可留意"] });

export type Shown = Pick<Finding, "severity" | "message" | "quote" | "start" | "end"> & Partial<Finding>;

export function highlightsOf(findings: Shown[]): Highlight[] {
  return findings.flatMap(({ start, end, severity, message }) =>
    start === null || end === null || start >= end ? [] : [{ start, end, kind: severity, note: message }],
  );
}

/** A quote that begins or ends within italics has half a pair of marks, and only the text around it shows that. */
function quoteIn(text: string, { quote, start, end }: Shown): string {
  return start !== null && end !== null && text.slice(start, end) === quote
    ? sliceWithMarks(text, { start, end })
    : quote;
}

export function FindingNote({
  finding,
  text = "",
  children,
}: {
  finding: Shown;
  text?: string;
  children?: ReactNode;
}): ReactNode {
  const { severity, by = "guard", message, fix, earlier } = finding;
  return (
    <li className={`finding ${severity}`}>
      <small>
        <b>{nameIn(severities, severity)}</b> · {nameIn(agents, by)}
      </small>
      <Quote>{quoteIn(text, finding)}</Quote>
      <p>{message}</p>
      {earlier && (
        <div>
          <small>
            <ChapterLink n={earlier.chapter} quote={earlier.quote} />
          </small>
          <Quote>{earlier.quote}</Quote>
        </div>
      )}
      {fix && <p className="muted">{fix}</p>}
      {children && <div className="row">{children}</div>}
    </li>
  );
}

export function Findings({ findings, text }: { findings: Shown[]; text?: string }): ReactNode {
  return (
    <ul className="stack">
      {findings.map((finding, index) => (
        <FindingNote key={index} finding={finding} text={text} />
      ))}
    </ul>
  );
}
