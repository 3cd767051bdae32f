import type { ReactNode } from "react";
import type { Route } from "../../client/api.js";
import type { Bible } from "../../domain/bible/bible.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Choice, Field } from "../parts/fields.js";
import { ChapterLink } from "../parts/links.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  since: ["True from the end of chapter", "自第几章结束起成立"],
  zero: ["0 is before the story.", "0 表示故事开始之前。"],
  yours: ["yours", "你所定"],
  removing: [
    (what: string): string => `Take “${what}” out of the bible?`,
    (what: string): string => `把“${what}”从设定集里删去？`,
  ],
});

export function SinceField({ asOf }: { asOf: number }): ReactNode {
  return (
    <Field
      label={t.since}
      hint={t.zero}
      name="since"
      type="number"
      min={0}
      max={5000}
      required
      suggested
      defaultValue={asOf}
    />
  );
}

export function NameChoice({ bible, label, name }: { bible: Bible; label: string; name: string }): ReactNode {
  const people = bible.entities.filter(({ kind }) => kind === "character" || kind === "faction");
  return (
    <Choice
      label={label}
      name={name}
      required
      options={Object.fromEntries(people.map((one) => [one.name, one.name]))}
    />
  );
}

/** Where an entry comes from: a link to its passage. */
export function Evidence({
  of: { since, quote, source },
}: {
  of: { since: number; quote: string | null; source: string };
}): ReactNode {
  return (
    <small className="evidence" title={quote ?? undefined}>
      {since > 0 && <ChapterLink n={since} quote={quote} />}
      {source === "author" && ` ${t.yours}`}
    </small>
  );
}

type EntryRoute = Extract<Route<"delete">, `/novels/{id}/${string}/{entryId}`>;
type Table = EntryRoute extends `/novels/{id}/${infer Name}/{entryId}` ? Name : never;

export function Remove({ table, id, what }: { table: Table; id: string; what: string }): ReactNode {
  const { path } = useNovel();
  return (
    <Ask
      label={common.remove}
      submit={common.remove}
      look="link danger"
      run={() => api.delete(`/novels/{id}/${table}/{entryId}`, { path: { ...path, entryId: id } })}
    >
      <p>{t.removing(what)}</p>
    </Ask>
  );
}
