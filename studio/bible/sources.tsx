import type { ReactNode } from "react";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Section, Some } from "../parts/blocks.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { Quote } from "../parts/prose.js";
import { Loaded } from "../parts/states.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Remove } from "./entries.js";

const t = words({
  sources: ["Sources", "参考资料"],
  add: ["Give the researcher a source", "添加参考资料"],
  text: ["Its text", "资料正文"],
  url: ["Where it is from", "出处"],
  none: [
    "Paste in what the book should get right: a trade, a period, a place.",
    "把书里不能写错的东西贴进来：某个行当、某个年代、某个地方。",
  ],
  read: ["Read", "已读"],
  unread: ["To be read when the novel goes on", "小说继续时会读"],
  cards: ["Fact cards", "资料卡"],
  noCards: ["The researcher has made no cards.", "还没有资料卡。"],
  sourced: ["Found in its source", "已在资料中核实"],
  unverified: ["Unverified", "未经核实"],
});

export function Sources(): ReactNode {
  const { path } = useNovel();
  const sources = useAll("/novels/{id}/sources", { path });
  const cards = useAll("/novels/{id}/cards", { path });
  const add = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/sources", {
      path,
      body: {
        title: values.required("title"),
        text: values.required("text"),
        url: values.text("url"),
      },
    });
  const adding = (
    <Ask label={common.add} title={t.add} run={add}>
      <Field label={common.title} name="title" required />
      <Area label={t.text} name="text" rows={8} required />
      <Field label={t.url} name="url" />
    </Ask>
  );
  return (
    <div className="halves">
      <Section title={t.cards}>
        <Loaded query={cards} empty={t.noCards}>
          {(all) => (
            <Some items={all}>
              {(shown) => (
                <ul className="ruled">
                  {shown.map(({ id, claim, quote, status }) => (
                    <li key={id}>
                      <p>{claim}</p>
                      <Quote>{quote}</Quote>
                      <div className="row spread">
                        <small>{t[status]}</small>
                        <div className="tools">
                          <Remove table="cards" id={id} what={claim} />
                        </div>
                      </div>
                    </li>
                  ))}
                </ul>
              )}
            </Some>
          )}
        </Loaded>
      </Section>
      <Section title={t.sources} tools={adding}>
        <Loaded query={sources} empty={t.none}>
          {(all) => (
            <ul className="ruled">
              {all.map(({ id, title, url, read }) => (
                <li key={id}>
                  <div className="row spread">
                    <b>{title}</b>
                    <div className="tools">
                      <Remove table="sources" id={id} what={title} />
                    </div>
                  </div>
                  <small>{[read ? t.read : t.unread, url].filter(Boolean).join(" · ")}</small>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </Section>
    </div>
  );
}
