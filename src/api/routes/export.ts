import type { FastifyReply } from "fastify";
import { z } from "zod";
import { archiveLines } from "../../bible/archive.js";
import { readMatter } from "../../bible/edits/matter.js";
import { finetuneLines } from "../../bible/finetune.js";
import { withPrintedTitles } from "../../bible/printed-titles.js";
import { readWorkspace } from "../../bible/workspace.js";
import { listChapters } from "../../db/chapters.js";
import { type Db, inSnapshot } from "../../db/connect.js";
import { getNovel, type Novel } from "../../db/novels.js";
import type { Book } from "../../manuscript/book.js";
import { inThread } from "../../manuscript/in-thread.js";
import { BOOK_FORMATS } from "../../manuscript/write/formats.js";
import { MAX_CHAPTERS } from "../../story/brief.js";
import type { Span } from "../../story/plot.js";
import { Refusal } from "../../story/refusal.js";
import { bareBookTitle } from "../../story/titles.js";
import type { ApiDeps, App } from "../deps.js";
import { ARCHIVE_ENDING } from "../files/archive-file.js";
import { asFile, sendLines } from "../files/download.js";
import { NovelParams, PROBLEMS, unlessEmpty, wholeNumber } from "../schemas.js";
import { coverOf } from "./covers.js";

const FORMATS = {
  ...BOOK_FORMATS,
  workspace: { type: "application/zip", ending: "workspace.zip" },
  archive: { type: "application/gzip", ending: ARCHIVE_ENDING },
  finetune: { type: "application/x-ndjson", ending: "jsonl" },
};
export type ExportFormat = keyof typeof FORMATS;

const ExportQuery = z.strictObject({
  format: z
    .enum(Object.keys(FORMATS) as ExportFormat[])
    .default("md")
    .describe("`chapters` is a zip with a text file for each."),
  from: unlessEmpty(wholeNumber(1, MAX_CHAPTERS)).describe("The first chapter, by its position."),
  to: unlessEmpty(wholeNumber(1, MAX_CHAPTERS)),
});

function spanOf({ format, from, to }: z.infer<typeof ExportQuery>, { chaptersDone }: Novel): Span {
  const refuse = (path: string, message: string): Refusal =>
    new Refusal("invalid", "invalid-range", `\`${path}\` ${message}.`, [{ path, message }]);
  if (format === "archive" && (from ?? to))
    throw refuse(from ? "from" : "to", "cannot be given for an archive, which is always whole");
  if (from && from > chaptersDone) throw refuse("from", `is past the ${chaptersDone} chapters that are written`);
  if (from && to && to < from) throw refuse("to", "is before `from`");
  return { from: from ?? 1, to: Math.min(to ?? chaptersDone, chaptersDone) };
}

async function readBook(tx: Db, novel: Novel, { from, to }: Span): Promise<Book> {
  const { id, title, author, blurb, rehearsal, brief } = novel;
  const versions = await withPrintedTitles(tx, id, await listChapters(tx, id, from, to - from + 1));
  const { printed } = await readMatter(tx, id);
  return {
    id,
    title: brief.title ? title : bareBookTitle(title),
    author,
    blurb,
    rehearsal,
    language: brief.language,
    traditional: brief.traditional,
    cover: null,
    modified: versions.reduce((latest, { createdAt }) => (createdAt > latest ? createdAt : latest), novel.createdAt),
    front: from === 1 ? printed.front : "",
    back: to === novel.chaptersDone ? printed.back : "",
    chapters: versions.map(({ number, label, title: own, text, volume }) => ({
      number,
      label,
      title: own,
      text,
      volume,
    })),
  };
}

/** A missing font is no reason to withhold the book. */
async function coverIfDrawn(deps: ApiDeps, novel: Novel, reply: FastifyReply): Promise<Uint8Array | null> {
  try {
    return await coverOf(deps, novel, "ebook");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    void reply.header("x-longhand-warning", encodeURIComponent(`The book has no cover. ${error.message}`));
    return null;
  }
}

export function exportRoutes(app: App, deps: ApiDeps): void {
  const { db, prompts } = deps;
  const file = { schema: z.any().meta({ type: "string", format: "binary" }) };
  const content = Object.fromEntries(Object.values(FORMATS).map(({ type }) => [type, file]));
  const schema = {
    summary: "Export the book as far as it is written",
    description: "The header `x-longhand-warning`, percent-encoded, says so if an EPUB lacks its cover.",
    params: NovelParams,
    querystring: ExportQuery,
    response: { 200: { description: "The file", content }, ...PROBLEMS },
  };
  app.get("/novels/:id/export", { schema }, async ({ params, query }, reply) => {
    const { format } = query;
    const novel = await getNovel(db, params.id);
    const span = spanOf(query, novel);
    const send = (body: unknown): FastifyReply =>
      asFile(reply, novel, FORMATS[format].type, FORMATS[format].ending).send(body);

    if (format === "archive")
      return sendLines(reply, send, (write) =>
        inSnapshot(db, (tx) => write(archiveLines(tx, novel.id), { gzip: true })),
      );
    if (format === "finetune") return sendLines(reply, send, (write) => write(finetuneLines(db, prompts, novel, span)));
    const book = await readBook(db, novel, span);
    if (format === "workspace")
      return send(await inThread("workspace", book, await inSnapshot(db, (tx) => readWorkspace(tx, novel))));
    return send(
      await inThread("write", format, {
        ...book,
        cover: format === "epub" ? await coverIfDrawn(deps, novel, reply) : null,
      }),
    );
  });
}
