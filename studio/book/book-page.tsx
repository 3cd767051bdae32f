import type { ReactNode } from "react";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useOnward } from "../client/onward.js";
import { Ask, Form } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { Comments } from "../serial/comments.js";
import { Release } from "../serial/release.js";
import { SensitiveWords } from "../serial/sensitive-words.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { CoverDesign } from "./cover-design.js";
import { Export } from "./export.js";
import { Matter } from "./matter.js";
import { Series } from "./series.js";

const t = words({
  book: ["Book", "成书"],
  details: ["Title and blurb", "书名与简介"],
  title: ["Title", "书名"],
  author: ["Pen name", "笔名"],
  blurb: ["Blurb", "简介"],
  away: ["Put it away", "收起这部小说"],
  stop: ["Stop writing…", "停笔……"],
  stopNow: ["Stop writing", "停笔"],
  stopping: ["All that is written is kept, and you can resume it later.", "已写的内容全部保留，以后还可以继续。"],
  bin: ["Move to the bin…", "移入回收站……"],
  binNow: ["Move to the bin", "移入回收站"],
  binning: [
    "The novel stops and leaves the shelf. You can bring it back from the bin.",
    "小说会停笔并从书架上撤下，可以从回收站找回。",
  ],
});

export function BookPage(): ReactNode {
  const { path, title, author, blurb, status, place } = useNovel();
  const goOn = useOnward();
  const name = (values: Values): Promise<unknown> =>
    api.patch("/novels/{id}", {
      path,
      body: {
        // A title that the author sends is fixed, so one that was left alone is not sent.
        title: values.text("title") === title ? undefined : values.text("title"),
        author: values.text("author") ?? null,
        blurb: values.text("blurb") === blurb ? undefined : (values.text("blurb") ?? null),
        base: { title, author, blurb },
      },
    });
  async function bin(): Promise<void> {
    await api.delete("/novels/{id}", { path });
    await goOn({ to: "/" });
  }
  return (
    <div className="halves wide">
      <h1 className="unseen">{t.book}</h1>
      <div className="stack loose">
        <Export />
        <Section title={t.details}>
          <Form keep="naming" run={name} done={common.saved}>
            <div className="fields">
              <Field label={t.title} name="title" required defaultValue={title} />
              <Field label={t.author} name="author" defaultValue={author ?? ""} />
            </div>
            <Area label={t.blurb} name="blurb" rows={7} defaultValue={blurb ?? ""} />
          </Form>
        </Section>
        <Release />
        <SensitiveWords />
        <Comments />
      </div>
      <div className="stack loose">
        <CoverDesign />
        <Series />
        <Matter />
        {place !== "bin" && (
          <Section title={t.away}>
            <div className="row">
              {["running", "waiting", "paused"].includes(status) && (
                <Ask
                  label={t.stop}
                  title={t.stopNow}
                  submit={t.stopNow}
                  look="link danger"
                  run={() => api.post("/novels/{id}/cancel", { path })}
                >
                  <p>{t.stopping}</p>
                </Ask>
              )}
              <Ask label={t.bin} title={t.binNow} submit={t.binNow} look="link danger" run={bin}>
                <p>{t.binning}</p>
              </Ask>
            </div>
          </Section>
        )}
      </div>
    </div>
  );
}
