import type { ReactNode } from "react";
import type { Board } from "../../client/views.js";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { refresh } from "../client/queries.js";
import { Form } from "../parts/actions.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  summary: ["What happens", "梗概"],
  payoff: ["What the reader gets to enjoy", "爽点"],
});

export type Coming = Board["coming"][number];

interface CardFormProps {
  /** The card that is edited, or the place for a new one. */
  at: Coming | number;
  notice?: string | false;
  close: () => void;
}

export function CardForm({ at, notice, close }: CardFormProps): ReactNode {
  const novel = useNovel();
  const { path } = novel;
  const [card, chapter] = typeof at === "number" ? [undefined, at] : [at, at.chapter];
  async function save(values: Values): Promise<void> {
    const told = {
      chapter,
      title: values.text("title"),
      summary: values.required("summary"),
      payoff: values.text("payoff"),
    };
    if (card) {
      const edit = { ...told, resolve: card.resolve, cardId: card.id, baseVersion: card.version };
      await api.patch("/novels/{id}/outline", { path, body: { chapters: [edit] } });
    } else await api.post("/novels/{id}/outline", { path, body: told });
    await refresh();
    close();
  }
  const lang = langOf(novel);
  return (
    <Form
      keep={`card:${card?.id ?? "new"}`}
      run={save}
      submit={card ? common.save : common.add}
      look="primary"
      onCancel={close}
    >
      <Field
        label={common.title}
        name="title"
        maxLength={200}
        lang={lang}
        autoFocus={!card}
        defaultValue={card?.title}
      />
      <Area
        label={t.summary}
        name="summary"
        className="grows"
        required
        lang={lang}
        autoFocus={Boolean(card)}
        defaultValue={card?.summary}
      />
      <Field label={t.payoff} name="payoff" lang={lang} defaultValue={card?.payoff} />
      {notice && <small className="notice">{notice}</small>}
    </Form>
  );
}
