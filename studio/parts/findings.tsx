import type { ReactNode } from "react";
import type { Finding } from "../../domain/checks/review.js";
import { agents } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { type Mark, Quote } from "./prose.js";

const severities = words({ blocker: ["Must mend", "必须改"], warning: ["Worth a look", "可留意"] });

export type Shown = Pick<Finding, "severity" | "message" | "quote" | "start" | "end"> & Partial<Finding>;

export function marksOf(findings: Shown[]): Mark[] {
  return findings.flatMap(({ start, end, severity, message }) =>
    start === null || end === null || start >= end ? [] : [{ start, end, kind: severity, note: message }],
  );
}

export function FindingNote({ finding, children }: { finding: Shown; children?: ReactNode }): ReactNode {
  const { severity, by = "guard", message, quote, fix } = finding;
  return (
    <li className={`finding ${severity}`}>
      <small>
        <b>{nameIn(severities, severity)}</b> · {nameIn(agents, by)}
      </small>
      <Quote>{quote}</Quote>
      <p>{message}</p>
      {fix && <p className="muted">{fix}</p>}
      {children && <div className="row">{children}</div>}
    </li>
  );
}

export function Findings({ findings }: { findings: Shown[] }): ReactNode {
  return (
    <ul className="stack">
      {findings.map((finding, index) => (
        <FindingNote key={index} finding={finding} />
      ))}
    </ul>
  );
}
