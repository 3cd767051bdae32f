import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Db } from "../../db/connect.js";
import type { Rows } from "../../db/novels/whole-novel.js";
import { BriefRequest } from "../../domain/novels/brief.js";
import { badField } from "../../domain/refusal.js";
import { Forecast } from "../../domain/runs/forecast.js";
import { Language } from "../../domain/text/language.js";
import { authorText, clip, oneLine } from "../../domain/text/strings.js";
import { inThread } from "../../manuscript/in-thread.js";
import { MOST_BYTES } from "../../manuscript/read/refusals.js";
import { type Archive, openArchive, restoreArchive } from "../../services/library/archive.js";
import { importBook } from "../../services/library/import-book.js";
import { resolveRequest } from "../../services/novels/craft.js";
import { estimateReading } from "../../services/runs/estimate.js";
import type { ApiDeps, App } from "../deps.js";
import { FileWarnings, viewWarnings } from "../http/file-warnings.js";
import { idempotent } from "../http/idempotent.js";
import { Flag, PROBLEMS, unlessEmpty, WriteHeaders } from "../http/schemas.js";
import { TAKES_FILE, type Upload, withFileBodies, withUploads } from "../http/upload.js";
import { startSoon } from "../temporal/sweeper.js";
import { ARCHIVE_ENDING, ARCHIVE_LIMITS, isGzip, linesOfGzip } from "./archive-file.js";

const ImportQuery = z.strictObject({
  filename: unlessEmpty(authorText(1000)).describe("It may hold the title and the author."),
  preview: Flag.optional().describe("Show what would be imported, and store nothing."),
  encoding: unlessEmpty(authorText(40)).describe("Such as utf-8, gb18030, big5 or utf-16le. Default: detected."),
  heading: unlessEmpty(authorText(500)).describe("An RE2 pattern that each heading's line matches."),
  title: unlessEmpty(authorText(200)),
  author: unlessEmpty(authorText(200)),
  preset: unlessEmpty(BriefRequest.shape.preset).describe("For the chapters that will be written after it."),
  genre: unlessEmpty(authorText(200)),
});
type ImportQuery = z.infer<typeof ImportQuery>;

const Head = z.object({
  number: z.int(),
  label: z.string(),
  title: z.string(),
  words: z.int(),
  volume: z.string().nullable(),
});

export const Imported = z
  .object({
    id: z.string().nullable().describe("Null in a preview."),
    title: z.string(),
    author: z.string().nullable(),
    language: Language,
    format: z.string(),
    encoding: z.string(),
    chapters: z.array(Head),
    matter: z.object({ front: z.string(), back: z.string() }).describe("The start of what is kept aside, in private."),
    ...FileWarnings.shape,
    estimate: Forecast.describe("Of reading it into the bible, which `resume` starts."),
  })
  .meta({ id: "Import" });
export type Imported = z.infer<typeof Imported>;

const SHOWN_MATTER = 500;
const STAYS_REHEARSAL = {
  code: "stays-rehearsal",
  message:
    "The file says that it is a rehearsal, so the novel will be one. If its text is real, delete that note from it.",
} as const;
const COMES_BACK_PAUSED = {
  code: "comes-back-paused",
  message: "The novel was under way when it was archived. It comes back paused: resume it to go on.",
} as const;

/** Describes a file, and stores it if given a transaction. */
type Importer = (tx: Db | null) => Promise<Imported>;

async function takeManuscript(
  { models, prompts }: ApiDeps,
  { name, path }: Upload,
  query: ImportQuery,
): Promise<Importer> {
  const read = await inThread("read", path, {
    filename: name || undefined,
    encoding: query.encoding,
    heading: query.heading,
  });
  // A preview refuses what the import would.
  resolveRequest({ premise: read.title, language: read.language, preset: query.preset, openEnded: true }, prompts);
  const author = query.author ?? read.author;
  const book = {
    ...read,
    title: oneLine(query.title ?? read.title),
    author: author && oneLine(author),
    preset: query.preset,
    genre: query.genre,
  };
  const start = (text: string): string => clip(text.slice(0, SHOWN_MATTER * 3).toWellFormed(), SHOWN_MATTER);
  return async (tx) =>
    Imported.parse({
      ...book,
      id: tx && (await importBook(tx, book, models(), prompts)).id,
      matter: { front: start(book.front), back: start(book.back) },
      ...viewWarnings([...book.warnings, ...(book.rehearsal ? [STAYS_REHEARSAL] : [])]),
      estimate: estimateReading(
        book.language,
        book.chapters.map(({ words }) => words),
        models(),
      ),
    });
}

function takeArchive({ models }: ApiDeps, { path }: Upload, query: ImportQuery): Importer {
  const setting = (["encoding", "heading", "title", "author", "preset", "genre"] as const).find((name) => query[name]);
  if (setting) throw badField(setting, "is only for a manuscript. An archive comes back as it was");
  return async (tx) => {
    const lines = linesOfGzip(path);
    const [chapters, unread]: [Imported["chapters"], number[]] = [[], []];
    async function* noting(batches: Archive["batches"]): AsyncGenerator<Rows> {
      for await (const batch of batches) {
        for (const row of batch.table === "chapter_versions" ? batch.rows : []) {
          const head = row.retracted === null ? Head.safeParse(row).data : undefined;
          if (head) chapters.push(head);
          if (head && row.extraction === null) unread.push(head.words);
        }
        yield batch;
      }
    }
    try {
      const archive = await openArchive(lines);
      const batches = noting(archive.batches);
      const id = tx && (await restoreArchive(tx, { ...archive, batches })).id;
      while (!(await batches.next()).done);
      const { title, author, brief, state } = archive.novel;
      const estimate = estimateReading(brief.language, unread, models());
      return {
        id,
        title,
        author,
        language: brief.language,
        format: "archive",
        encoding: "utf-8",
        chapters,
        matter: { front: "", back: "" },
        ...viewWarnings(state === "running" ? [COMES_BACK_PAUSED] : []),
        estimate,
      };
    } finally {
      await lines.return();
    }
  };
}

async function importFile(
  deps: ApiDeps,
  request: FastifyRequest,
  upload: Upload,
  query: ImportQuery,
): Promise<Imported> {
  const take = (await isGzip(upload.path))
    ? takeArchive(deps, upload, query)
    : await takeManuscript(deps, upload, query);
  return query.preview ? take(null) : idempotent(deps.db, request, take, [upload.digest, query]);
}

export function importRoutes(app: App, deps: ApiDeps): void {
  withFileBodies(app, (scope) => {
    const schema = {
      summary: "Import a manuscript or an archive, calling no model",
      description: `TXT, Markdown, EPUB, DOCX or a zip of chapter files, up to 100 MB packed or unpacked. An archive whose name ends in .${ARCHIVE_ENDING} may be 2 GB.`,
      ...TAKES_FILE,
      querystring: ImportQuery,
      headers: WriteHeaders,
      response: { 200: Imported, 201: Imported, ...PROBLEMS },
    };
    scope.post("/imports", { schema }, async (request, reply) => {
      const mostBytes = (name: string): number =>
        name.endsWith(`.${ARCHIVE_ENDING}`) ? ARCHIVE_LIMITS.packed : MOST_BYTES;
      const rules = { filename: request.query.filename, mostFiles: 1, mostBytes };
      const imported = await withUploads(request, rules, ([upload]) =>
        importFile(deps, request, upload, request.query),
      );
      if (imported.id === null) return imported;
      await startSoon(deps.workflows.start(imported.id), request.log.child({ novelId: imported.id }));
      return reply.code(201).header("location", `/novels/${imported.id}`).send(imported);
    });
  });
}
