import type { ReactNode } from "react";
import type { ChangedValue } from "../../domain/stale.js";
import { Problem } from "../client/http.js";
import { wordFieldFault } from "../words/field-errors.js";
import { listed } from "../words/format.js";
import { HAS_PARTICULARS, wordRefusal } from "../words/refusals.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Difference } from "./difference.js";
import { Mend } from "./mend.js";
import { Particulars, Worded } from "./worded.js";

const t = words({ failed: ["That did not work.", "没有成功。"] });

const MOST_CHANGES = 5;

function textOf(value: unknown): string {
  if (typeof value === "boolean") return value ? common.on : common.off;
  if (typeof value === "string" || typeof value === "number") return String(value);
  return listed(Object.values(value ?? {}).map(textOf));
}

/** What was changed elsewhere, from what the write had as its `base`. */
function Changes({ problem: { values, sent } }: { problem: Problem }): ReactNode {
  return (values as { changes: ChangedValue[] }).changes.slice(0, MOST_CHANGES).map(({ path, now }) => {
    const before = ["base", ...path.split(".")].reduce((part, key) => (part as Record<string, unknown>)?.[key], sent);
    return <Difference key={path} before={textOf(before)} after={textOf(now)} />;
  });
}

/** Each of a refusal's field errors in the reader's language, under the path that ends in its field's name. */
export function fieldErrorsOf({ code, values, errors }: Problem): { path: string; text: string }[] {
  return errors.map(({ path, message, cause }) => ({
    path: typeof cause?.field === "string" ? `${path}.${cause.field}` : path,
    text:
      (cause && wordFieldFault(cause, common.chapter)) ?? wordRefusal({ ...values, code }, common.chapter) ?? message,
  }));
}

/** Why a request failed, with the button that mends it. `children` are further buttons. */
export function Refusal({ error, children }: { error: Error; children?: ReactNode }): ReactNode {
  const problem = error instanceof Problem ? error : null;
  const cause = problem && { ...problem.values, code: problem.code };
  const isKnown = cause !== null && wordRefusal(cause, common.chapter) !== undefined;
  const ofField = problem?.errors.find((one) => one.cause)?.cause;
  return (
    <div className="notice bad" role="alert">
      {!isKnown && `${t.failed} `}
      <Worded word={ofField ? wordFieldFault : wordRefusal} cause={ofField ?? cause} message={error.message} />{" "}
      {problem && <Mend problem={problem} onFailure={(next) => <Refusal error={next} />} />} {children}
      {problem?.code === "stale-value" && <Changes problem={problem} />}
      {problem && HAS_PARTICULARS.has(problem.code) && <Particulars>{error.message}</Particulars>}
    </div>
  );
}

/** Says that a chapter is released before any write is tried, with the button that unlocks it. */
export function Locked({ chapter }: { chapter: number }): ReactNode {
  const problem = { code: "chapter-released", values: { chapters: [chapter] } };
  return (
    <div className="notice">
      <Worded word={wordRefusal} cause={{ ...problem.values, code: problem.code }} message="" />{" "}
      <Mend problem={problem} onFailure={(error) => <Refusal error={error} />} />
    </div>
  );
}
