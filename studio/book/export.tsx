import { type ReactNode, useState } from "react";
import type { ExportFormat } from "../../client/views.js";
import { download } from "../client/download.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useDrafts } from "../drafts/drafts.js";
import { Form } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Choice, Field, Tick, type Values } from "../parts/fields.js";
import { Particulars } from "../parts/worded.js";
import { headingOf, listed } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  noCover: ["The cover could not be drawn, so the book has none.", "封面画不出来，所以这本书没有封面。"],
  title: ["Export", "导出"],
  format: ["Format", "格式"],
  from: ["From chapter", "从第几章"],
  to: ["To chapter", "到第几章"],
  download: ["Download", "下载"],
  drafts: [
    (which: string): string => `With my latest typing, which is not yet in the book: ${which}`,
    (which: string): string => `带上尚未收入书中的草稿：${which}`,
  ],
  rehearsal: ["The file will be marked as a rehearsal.", "导出的文件会标明是排练。"],
});
const formats = words<Record<ExportFormat, string>>({
  epub: ["EPUB e-book", "EPUB 电子书"],
  docx: ["Word manuscript", "Word 稿件"],
  txt: ["Plain text", "纯文本"],
  md: ["Markdown", "Markdown"],
  chapters: ["A file for each chapter", "每章一个文件"],
  workspace: ["Working papers", "工作底稿"],
  finetune: ["Fine-tuning data", "微调数据"],
  archive: ["Full backup", "完整备份"],
});

const MOST_NAMED = 5;

export function Export(): ReactNode {
  const { path, chaptersDone, rehearsal } = useNovel();
  const [format, setFormat] = useState<ExportFormat>("epub");
  const [warning, setWarning] = useState("");
  const drafts = useDrafts().filter(({ setAside }) => !setAside);
  const save = async (values: Values): Promise<void> =>
    setWarning(
      await download(
        await api.open("/novels/{id}/export", {
          path,
          query: {
            format,
            from: values.number("from"),
            to: values.number("to"),
            drafts: String(drafts.length === 0 || values.flag("drafts")),
          },
        }),
      ),
    );
  const range = { type: "number", min: 1, max: chaptersDone, disabled: format === "archive" };
  return (
    <Section title={t.title}>
      <Form run={save} submit={t.download} look="primary">
        <div className="fields">
          <Choice
            label={t.format}
            options={formats}
            value={format}
            onChange={({ target }) => setFormat(target.value as ExportFormat)}
          />
          <Field label={t.from} name="from" placeholder="1" {...range} />
          <Field label={t.to} name="to" placeholder={String(chaptersDone)} {...range} />
        </div>
        {drafts.length > 0 && format !== "archive" && format !== "finetune" && (
          <Tick
            name="drafts"
            defaultChecked
            label={t.drafts(
              drafts.length > MOST_NAMED ? common.chapters(drafts.length) : listed(drafts.map(headingOf)),
            )}
          />
        )}
        {rehearsal && <small>{t.rehearsal}</small>}
      </Form>
      {warning && (
        <div className="notice" role="status">
          {t.noCover}
          <Particulars>{warning}</Particulars>
        </div>
      )}
    </Section>
  );
}
