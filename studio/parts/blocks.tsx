import { Fragment, type ReactNode, use, useState } from "react";
import { common, statuses } from "../words/terms.js";
import { nameIn } from "../words/words.js";
import { FormContext } from "./form-context.js";

export function Section({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="section">
      <div className="row spread">
        <h2>{title}</h2>
        {tools && <div className="row">{tools}</div>}
      </div>
      {children}
    </section>
  );
}

/** Its content is made, and its requests sent, only once it is opened. In a form it is made at once, to be sent. */
export function Fold({
  title,
  open = false,
  children,
}: {
  title: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  const [wasOpened, setOpened] = useState(use(FormContext) !== null || open);
  return (
    <details open={open} onToggle={() => setOpened(true)}>
      <summary>{title}</summary>
      {wasOpened && <div className="stack">{children}</div>}
    </details>
  );
}

/** Terms with their values. Those with none are left out. `stacked` is for values that are whole paragraphs. */
export function Terms({ rows, stacked }: { rows: [term: string, value: ReactNode][]; stacked?: boolean }): ReactNode {
  return (
    <dl className={stacked ? "terms stacked" : "terms"}>
      {rows
        .filter(([, value]) => Boolean(value))
        .map(([term, value], index) => (
          <Fragment key={index}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

export function Bullets({ items }: { items: ReactNode[] }): ReactNode {
  return (
    <ul className="bullets">
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}

/** The start of a long list, with a button for more. */
export function Some<Item>({
  items,
  step = 60,
  children,
}: {
  items: Item[];
  step?: number;
  children: (shown: Item[]) => ReactNode;
}): ReactNode {
  const [most, setMost] = useState(step);
  return (
    <>
      {children(items.slice(0, most))}
      {items.length > most && (
        <button type="button" className="plain" onClick={() => setMost(most * 2)}>
          {common.more}
        </button>
      )}
    </>
  );
}

export function RehearsalMark({ of }: { of: { rehearsal: boolean } }): ReactNode {
  return of.rehearsal && <span className="badge rehearsal">{common.rehearsal}</span>;
}

export function StatusMark({ status }: { status: string }): ReactNode {
  return <span className={`status ${status}`}>{nameIn(statuses, status)}</span>;
}
