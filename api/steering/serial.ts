import { z } from "zod";
import { Since } from "../../domain/bible/bible.js";
import { ChapterNumber } from "../../domain/chapter-number.js";
import { stepsFor } from "../../domain/research/comments.js";
import { authorText, optionalText } from "../../domain/text/strings.js";
import { inThread } from "../../manuscript/in-thread.js";
import { release } from "../../services/chapters/release.js";
import { loadNovel } from "../../services/novels/read-novel.js";
import { editReaderNote, ReaderNote, readReaderNote } from "../../services/serials/reader-notes.js";
import { editSensitiveWords, readSensitiveWords, SensitiveWords } from "../../services/serials/sensitive-words.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { idempotent } from "../http/idempotent.js";
import { assertSameChapter, SameChapter } from "../http/same-chapter.js";
import { BaseVersion, ChapterParams, Flag, NovelParams, PROBLEMS, unlessEmpty, WriteHeaders } from "../http/schemas.js";
import { TAKES_FILE, withFileBodies, withUploads } from "../http/upload.js";
import { Started, startJob } from "../jobs/start-job.js";
import { NovelView, viewNovel } from "../novels/novel-view.js";

const Release = z.strictObject({
  through: Since.optional().describe("The last chapter that readers have. Default: as it is."),
  unlocked: z.array(ChapterNumber).optional().describe("Released chapters that may be changed. Default: none."),
});

const NoteEdit = z.strictObject({
  note: optionalText(5000).describe("Empty takes it away."),
  baseVersion: BaseVersion,
});
const WordsEdit = z.strictObject({
  list: optionalText(300_000).describe(
    "The whole list: a word to a line, or parted by commas, semicolons, tabs or bars.",
  ),
  baseVersion: BaseVersion,
});

const CommentsQuery = z.strictObject({ encoding: unlessEmpty(authorText(40)), rehearsal: Flag.optional() });

export function serialRoutes(app: App, deps: ApiDeps): void {
  const write = { params: NovelParams, headers: WriteHeaders };

  app.put(
    "/novels/:id/release",
    {
      config: { stored: (_tx, { released, unlocked }) => ({ released, unlocked }) },
      schema: {
        summary: "Say which chapters readers have, which locks them",
        ...write,
        body: Release,
        response: { 200: NovelView, ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) =>
        viewNovel({ ...deps, db: tx }, await release(tx, request.params.id, request.body)),
      ),
  );

  const note = { params: ChapterParams, response: { 200: ReaderNote, ...PROBLEMS } };
  app.get(
    "/novels/:id/chapters/:n/note",
    { schema: { summary: "Read the note to readers beside a chapter", ...note } },
    ({ params }) => readReaderNote(deps.db, params.id, params.n),
  );

  app.put(
    "/novels/:id/chapters/:n/note",
    {
      schema: {
        summary: "Write that note, which is no part of the story",
        ...write,
        ...note,
        querystring: SameChapter,
        body: NoteEdit,
      },
    },
    (request) =>
      idempotent(deps.db, request, async (tx) => {
        await assertSameChapter(tx, request);
        return editReaderNote(tx, request.params.id, request.params.n, request.body);
      }),
  );

  const words = { params: NovelParams, response: { 200: SensitiveWords, ...PROBLEMS } };
  app.get(
    "/novels/:id/sensitive-words",
    { schema: { summary: "Read the author's list of sensitive words", ...words } },
    ({ params }) => readSensitiveWords(deps.db, params.id),
  );

  app.put(
    "/novels/:id/sensitive-words",
    { schema: { summary: "Replace that list", ...write, ...words, body: WordsEdit } },
    (request) => idempotent(deps.db, request, (tx) => editSensitiveWords(tx, request.params.id, request.body)),
  );

  withFileBodies(app, (scope) => {
    const schema = {
      summary: "Have readers' comments digested into suggestions",
      description:
        "A comment to a line, a CSV with a column of comments, or JSON with `text` or `comments`. Up to 3,000.",
      ...write,
      ...TAKES_FILE,
      querystring: CommentsQuery,
      response: { 202: Started, ...PROBLEMS },
    };
    scope.post("/novels/:id/comments", { schema }, async (request, reply) => {
      const { encoding, rehearsal } = request.query;
      await loadNovel(deps.db, request.params.id);
      const rules = { filename: undefined, mostFiles: 1, mostBytes: () => 20 * 2 ** 20 };
      const comments = await withUploads(request, rules, ([{ path }]) => inThread("comments", path, encoding));
      const job = { kind: "comments", input: { comments }, steps: stepsFor(comments), rehearsal } as const;
      return reply.code(202).send(await startJob(deps, request, () => job, job));
    });
  });
}
