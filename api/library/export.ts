import type { FastifyReply } from "fastify";
import { z } from "zod";
import type { Novel } from "../../db/novels/novels.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import type { Span } from "../../domain/planning/plot.js";
import { Refusal } from "../../domain/refusal.js";
import { inThread } from "../../manuscript/in-thread.js";
import { BOOK_FORMATS } from "../../manuscript/write/formats.js";
import { archiveLines } from "../../services/library/archive.js";
import { finetuneLines } from "../../services/library/finetune.js";
import { readBook, readTypedChapters, withChapters } from "../../services/library/read-book.js";
import { readWorkspace } from "../../services/library/workspace.js";
import { coverOf } from "../../services/novels/cover.js";
import { loadNovel, readNovel } from "../../services/novels/read-novel.js";
import type { ApiDeps, App } from "../deps.js";
import { asFile, sendLines } from "../http/download.js";
import { Flag, NovelParams, PROBLEMS, unlessEmpty, wholeNumber } from "../http/schemas.js";
import { ARCHIVE_ENDING } from "./archive-file.js";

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
  drafts: Flag.optional().describe("Take in typing that is not yet a version. An archive always has it."),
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

function warn(reply: FastifyReply, warning: string): void {
  const earlier = reply.getHeader("x-longhand-warning");
  void reply.header("x-longhand-warning", (earlier ? `${String(earlier)}%20` : "") + encodeURIComponent(warning));
}

/** A header has little room. */
const MOST_NAMED = 10;

function lacksTyping(chapters: { number: number }[]): string {
  const numbers =
    chapters
      .slice(0, MOST_NAMED)
      .map(({ number }) => number)
      .join(", ") + (chapters.length > MOST_NAMED ? ", …" : "");
  return `The file lacks typing that is not yet a version, in chapter ${numbers}. Export with \`drafts\` to take it in.`;
}

/** A missing font is no reason to withhold the book. */
async function coverIfDrawn(deps: ApiDeps, novel: Novel, reply: FastifyReply): Promise<Uint8Array | null> {
  try {
    return await coverOf(deps.db, novel, "ebook", deps.fontFolders);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(reply, `The book has no cover. ${error.message}`);
    return null;
  }
}

export function exportRoutes(app: App, deps: ApiDeps): void {
  const { db, prompts } = deps;
  const file = { schema: z.any().meta({ type: "string", format: "binary" }) };
  const content = Object.fromEntries(Object.values(FORMATS).map(({ type }) => [type, file]));
  const schema = {
    summary: "Export the book as far as it is written",
    description:
      "The header `x-longhand-warning`, percent-encoded, says so if an EPUB lacks its cover, or a book some drafts.",
    params: NovelParams,
    querystring: ExportQuery,
    response: { 200: { description: "The file", content }, ...PROBLEMS },
  };
  app.get("/novels/:id/export", { schema }, async ({ params, query }, reply) => {
    const { format } = query;
    const novel = await loadNovel(db, params.id);
    const span = spanOf(query, novel);
    const send = (body: unknown): FastifyReply =>
      asFile(reply, novel, FORMATS[format].type, FORMATS[format].ending).send(body);

    if (format === "archive")
      return sendLines(reply, send, (write) =>
        readNovel(db, novel.id, (tx) => write(archiveLines(tx, novel.id), { gzip: true })),
      );
    if (format === "finetune") return sendLines(reply, send, (write) => write(finetuneLines(db, prompts, novel, span)));
    const versions = await readBook(db, novel, span);
    const typed = await readTypedChapters(db, novel, { from: span.from, to: query.to ?? MAX_CHAPTERS });
    const book = query.drafts ? withChapters(versions, typed) : versions;
    if (query.drafts === undefined && typed.length > 0) warn(reply, lacksTyping(typed));
    if (format === "workspace")
      return send(await inThread("workspace", book, await readNovel(db, novel.id, (tx) => readWorkspace(tx, novel))));
    return send(
      await inThread("write", format, {
        ...book,
        cover: format === "epub" ? await coverIfDrawn(deps, novel, reply) : null,
      }),
    );
  });
}
