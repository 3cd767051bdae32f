import type { ReactNode } from "react";
import type { Item } from "../../client/api.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll, useGet, useWrite } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Fold, Section, Some } from "../parts/blocks.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { Quote } from "../parts/prose.js";
import { Failure, Loaded } from "../parts/states.js";
import { count } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Remove } from "./entries.js";

const t = words({
  sources: ["Sources", "参考资料"],
  upload: ["Upload files", "上传文件"],
  paste: ["Paste a text", "粘贴文字"],
  add: ["Give the researcher a source", "添加参考资料"],
  text: ["Its text", "资料正文"],
  url: ["Where it is from", "出处"],
  none: [
    "Add what the book should get right: a trade, a period, a place. Files may be TXT, Markdown, DOCX or EPUB.",
    "把书里不能写错的东西放进来：某个行当、某个年代、某个地方。文件可以是 TXT、Markdown、DOCX 或 EPUB。",
  ],
  size: [(n: number): string => `${count(n)} characters`, (n: number): string => `${count(n)} 字`],
  read: [(n: number): string => `Read. Fact cards: ${n}`, (n: number): string => `已读，得到 ${n} 张资料卡`],
  unread: ["Waiting to be read", "等待阅读"],
  readNow: ["Have it read now", "现在就读"],
  readAgain: ["Have it read again", "再读一遍"],
  costs: [
    "The researcher reads it, and any other that waits, in up to eight calls each. New fact cards take the place of its old ones. No chapter is written.",
    "考据会读这份资料和其他待读的资料，每份最多八次调用。新的资料卡会取代它原有的，不会续写正文。",
  ],
  cards: ["Fact cards", "资料卡"],
  noCards: ["The researcher has made no cards.", "还没有资料卡。"],
  sourced: [(title: string): string => `Found in “${title}”`, (title: string): string => `见于《${title}》`],
  unverified: ["No source bears it out", "没有资料佐证"],
});

/** A browser is slow to lay out more. */
const SHOWN_CHARACTERS = 20_000;

function SourceText({ id }: { id: string }): ReactNode {
  const source = useGet("/novels/{id}/sources/{entryId}", { path: { ...useNovel().path, entryId: id } });
  return (
    <Loaded query={source}>
      {({ text }) => (
        <div className="scroller lines small" tabIndex={0} role="group" aria-label={t.text}>
          <Some items={text.match(new RegExp(`[^]{1,${SHOWN_CHARACTERS}}`, "gu")) ?? []} step={1}>
            {(shown) => <p>{shown.join("")}</p>}
          </Some>
        </div>
      )}
    </Loaded>
  );
}

function Source({ source, cards }: { source: Item<"/novels/{id}/sources">; cards: number }): ReactNode {
  const { path } = useNovel();
  const { id, title, url, read, characters } = source;
  const label = read ? t.readAgain : t.readNow;
  return (
    <li>
      <b>{title}</b>
      <small>{[read ? t.read(cards) : t.unread, t.size(characters), url].filter(Boolean).join(" · ")}</small>
      <Fold title={t.text}>
        <SourceText id={id} />
      </Fold>
      <div className="row">
        <Ask
          label={label}
          title={title}
          submit={label}
          run={() => api.post("/novels/{id}/sources/{entryId}/read", { path: { ...path, entryId: id } })}
        >
          <p>{t.costs}</p>
        </Ask>
        <Remove table="sources" id={id} what={title} />
      </div>
    </li>
  );
}

export function Sources(): ReactNode {
  const { path } = useNovel();
  // The end of a reading is no event.
  const sources = useAll("/novels/{id}/sources", { path }, { every: 3000 });
  const cards = useAll("/novels/{id}/cards", { path }, { every: 3000 });
  const upload = useWrite(async (files: File[]) => {
    for (const file of files)
      await api.post("/novels/{id}/source-files", { path, query: { filename: file.name }, body: file });
  });
  const add = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/sources", {
      path,
      body: { title: values.required("title"), text: values.required("text"), url: values.text("url") },
    });
  const adding = (
    <>
      <label className="file small" aria-busy={upload.isPending}>
        {t.upload}
        <input
          type="file"
          multiple
          className="unseen"
          onChange={({ target }) => {
            upload.mutate([...(target.files ?? [])]);
            target.value = "";
          }}
        />
      </label>
      <Ask label={t.paste} title={t.add} run={add}>
        <Field label={common.title} name="title" required />
        <Area label={t.text} name="text" rows={8} required />
        <Field label={t.url} name="url" />
      </Ask>
    </>
  );
  const titles = new Map(sources.data?.map(({ id, title }) => [id, title]));
  return (
    <div className="halves even">
      <Section title={t.sources} tools={adding}>
        <Failure error={upload.error} />
        <Loaded query={sources} empty={t.none}>
          {(all) => (
            <ul className="ruled">
              {all.map((source) => (
                <Source
                  key={source.id}
                  source={source}
                  cards={cards.data?.filter(({ sourceId }) => sourceId === source.id).length ?? 0}
                />
              ))}
            </ul>
          )}
        </Loaded>
      </Section>
      <Section title={t.cards}>
        <Loaded query={cards} empty={t.noCards}>
          {(all) => (
            <Some items={all.toReversed()}>
              {(shown) => (
                <ul className="ruled">
                  {shown.map(({ id, claim, quote, sourceId }) => (
                    <li key={id}>
                      <p>{claim}</p>
                      <Quote>{quote}</Quote>
                      <div className="row spread">
                        <small>{sourceId ? t.sourced(titles.get(sourceId) ?? "…") : t.unverified}</small>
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
    </div>
  );
}
