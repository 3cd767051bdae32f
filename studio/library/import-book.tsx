import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Imported } from "../../client/views.js";
import type { BriefRequest } from "../../domain/novels/brief.js";
import { api } from "../client/http.js";
import { useOnward } from "../client/onward.js";
import { useSettled } from "../client/settled.js";
import { Action, Dialog } from "../parts/actions.js";
import { Fold, Some, Terms } from "../parts/blocks.js";
import { Field, Tick } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { count, headingOf, spending } from "../words/format.js";
import { wordFileWarning } from "../words/notices.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  offer: ["Have a manuscript already? Drop it anywhere on this page, or ", "已经有稿子？把文件拖到这个页面上，或者"],
  choose: ["choose a file", "选择文件"],
  drop: ["Drop it to see a preview. Nothing is stored yet.", "松手即可预览，暂时不会保存。"],
  preview: ["Before it is imported", "导入前先看一眼"],
  title: ["Title", "书名"],
  author: ["Author", "作者"],
  size: ["Length", "篇幅"],
  file: ["File", "文件"],
  reading: ["To read it into the bible later", "日后通读入设定集"],
  contents: ["Chapters found", "识别出的章节"],
  wrong: ["Does it look wrong?", "识别得不对？"],
  encoding: ["Encoding", "编码"],
  heading: ["Pattern of a chapter heading", "章节标题的正则"],
  useForm: [
    "Also use the options and the material that you filled in, with the budget",
    "同时采用你已填写的选项、预算和素材",
  ],
  import: ["Import", "导入"],
});

function Found({ book }: { book: Imported }): ReactNode {
  const total = book.chapters.reduce((sum, chapter) => sum + chapter.words, 0);
  return (
    <>
      <Terms
        rows={[
          [t.title, book.title],
          [t.author, book.author],
          [t.size, `${common.chapters(book.chapters.length)} · ${common.words(total)}`],
          [t.file, `${book.format} · ${book.encoding}`],
          [t.reading, spending(book.estimate)],
        ]}
      />
      {book.warningCauses.map((cause, index) => (
        <p key={index} className="notice">
          {wordFileWarning(cause, (position) => headingOf(book.chapters[position - 1] ?? { label: "", title: "" }))}
        </p>
      ))}
      <div className="scroller" tabIndex={0} role="group" aria-label={t.contents}>
        <Some items={book.chapters} step={200}>
          {(shown) =>
            shown.map((chapter) => (
              <div key={chapter.number} className="line" lang={book.language}>
                <span>{headingOf(chapter)}</span>
                <small>{count(chapter.words)}</small>
              </div>
            ))
          }
        </Some>
      </div>
    </>
  );
}

const isFilled = (part: object | false | undefined): boolean =>
  Object.values(part || {}).some((value) => value !== undefined);

/** Whether the form for a new novel says anything that holds for an imported one too. */
function bearsOnImport({
  title,
  author,
  genre,
  preset,
  wordsPerChapter,
  budget,
  checkpoints,
  material,
}: BriefRequest): boolean {
  const named = { title, author, genre, wordsPerChapter, preset: preset === "standard" ? undefined : preset };
  return [named, budget, checkpoints, material].some(isFilled);
}

function Preview({ file, brief, onClose }: { file: File; brief?: BriefRequest; onClose: () => void }): ReactNode {
  const goOn = useOnward();
  const [typed, setTyped] = useState({ encoding: "", heading: "" });
  const { encoding, heading } = useSettled(typed, 700);
  const query = { filename: file.name, encoding: encoding || undefined, heading: heading || undefined };
  const preview = useQuery({
    queryKey: ["preview", query, file.size, file.lastModified],
    queryFn: () => api.post("/imports", { query: { ...query, preview: "true" }, body: file }),
    staleTime: Infinity,
    gcTime: 0,
  });
  const [usesForm, setUsesForm] = useState(true);
  // An archive comes back as it was.
  const isOffered = brief && bearsOnImport(brief) && preview.data && preview.data.format !== "archive";
  const used = isOffered && usesForm ? brief : undefined;
  // If the form's part is refused, another try must not import the book again.
  const stored = useRef<string>(null);
  async function store(): Promise<void> {
    const { title, author, genre, preset, wordsPerChapter, budget, checkpoints, material } = used ?? {};
    stored.current ??= (
      await api.post("/imports", { query: { ...query, title, author, genre, preset }, body: file })
    ).id;
    const id = stored.current!;
    if (used)
      await api.patch("/novels/{id}/settings", { path: { id }, body: { wordsPerChapter, budget, checkpoints } });
    if (isFilled(material)) await api.patch("/novels/{id}/material", { path: { id }, body: { ...material } });
    await goOn({ to: "/studio/novels/$id/chapters", params: { id } });
  }
  return (
    <Dialog title={t.preview} onClose={onClose}>
      <div className="stack">
        <Loaded query={preview}>
          {(book) => (
            <Found book={{ ...book, title: used?.title ?? book.title, author: used?.author ?? book.author }} />
          )}
        </Loaded>
        {isOffered && (
          <Tick label={t.useForm} checked={usesForm} onChange={({ target }) => setUsesForm(target.checked)} />
        )}
        <Fold title={t.wrong}>
          <div className="fields">
            <Field
              label={t.encoding}
              placeholder="gb18030"
              onChange={({ target }) => setTyped({ ...typed, encoding: target.value })}
            />
            <Field
              label={t.heading}
              placeholder="^Part \d+"
              onChange={({ target }) => setTyped({ ...typed, heading: target.value })}
            />
          </div>
        </Fold>
        <div className="row buttons">
          <button type="button" className="plain" onClick={onClose}>
            {common.cancel}
          </button>
          <Action look="primary" disabled={!preview.data} run={store}>
            {t.import}
          </Action>
        </div>
      </div>
    </Dialog>
  );
}

export function ImportBook({ brief }: { brief?: BriefRequest }): ReactNode {
  const [file, setFile] = useState<File>();
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") setFile(event.dataTransfer.files[0]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: stop.signal });
    return () => stop.abort();
  }, []);

  return (
    <>
      <p className="muted small">
        {t.offer}
        <label className="file">
          {t.choose}
          <input
            type="file"
            className="unseen"
            onChange={({ target }) => {
              setFile(target.files?.[0]);
              target.value = "";
            }}
          />
        </label>
      </p>
      {isDragging && <div className="drop">{t.drop}</div>}
      {file && <Preview file={file} brief={brief} onClose={() => setFile(undefined)} />}
    </>
  );
}
