import type { ReactNode } from "react";
import type { Route } from "../../client/api.js";
import type { Bible } from "../../domain/bible/bible.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { ChapterChoice } from "../parts/chapter-label.js";
import { Choice } from "../parts/fields.js";
import { ChapterLink } from "../parts/links.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  since: ["True from the end of", "自哪一章结束起成立"],
  coming: ["still to come:", "尚未发生："],
  inherited: ["from an earlier book", "出自前作"],
  yours: ["yours", "你所定"],
  removing: [
    (what: string): string => `Take “${what}” out of the bible?`,
    (what: string): string => `把“${what}”从设定集里删去？`,
  ],
});

export function SinceField({ asOf, to }: { asOf: number; to?: number }): ReactNode {
  return <ChapterChoice label={t.since} name="since" from={0} to={to} suggested defaultValue={asOf} />;
}

export function NameChoice({
  bible,
  ...choice
}: {
  bible: Bible;
  label: string;
  name: string;
  defaultValue?: string;
}): ReactNode {
  const people = bible.entities.filter(({ kind }) => kind === "character" || kind === "faction");
  return (
    <Choice {...choice} required unchosen options={Object.fromEntries(people.map((one) => [one.name, one.name]))} />
  );
}

/** Where an entry comes from: a link to its passage. */
export function Evidence({
  of: { since, quote, source },
}: {
  of: { since: number; quote: string | null; source: string };
}): ReactNode {
  const { chaptersDone } = useNovel();
  return (
    <small className="evidence" title={quote ?? undefined}>
      {since > chaptersDone && <b className="coming">{t.coming} </b>}
      {since > 0 && <ChapterLink n={since} quote={quote} />}
      {source === "author" && `${since > 0 ? " · " : ""}${t.yours}`}
      {source === "earlier-book" && t.inherited}
    </small>
  );
}

type EntryRoute = Extract<Route<"delete">, `/novels/{id}/${string}/{entryId}`>;
type Table = EntryRoute extends `/novels/{id}/${infer Name}/{entryId}` ? Name : never;

interface RemoveProps {
  table: Table;
  id: string;
  what: string;
  onRemoved?: () => void;
}

export function Remove({ table, id, what, onRemoved }: RemoveProps): ReactNode {
  const { path } = useNovel();
  return (
    <Ask
      label={common.remove}
      submit={common.remove}
      look="link danger"
      run={() => api.delete(`/novels/{id}/${table}/{entryId}`, { path: { ...path, entryId: id } }).then(onRemoved)}
    >
      <p>{t.removing(what)}</p>
    </Ask>
  );
}
