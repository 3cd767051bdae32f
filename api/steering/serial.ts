import { z } from "zod";
import { Since } from "../../domain/bible/bible.js";
import { ChapterNumber } from "../../domain/chapter-number.js";
import { stepsFor } from "../../domain/research/comments.js";
import { authorText } from "../../domain/text/strings.js";
import { inThread } from "../../manuscript/in-thread.js";
import { release } from "../../services/chapters/release.js";
import { loadNovel } from "../../services/novels/read-novel.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { Flag, NovelParams, PROBLEMS, unlessEmpty, WriteHeaders } from "../http/schemas.js";
import { TAKES_FILE, withFileBodies, withUploads } from "../http/upload.js";
import { Started, startJob } from "../jobs/start-job.js";
import { NovelView, viewNovel } from "../novels/novel-view.js";

const Release = z.strictObject({
  through: Since.optional().describe("The last chapter that readers have. Default: as it is."),
  unlocked: z.array(ChapterNumber).optional().describe("Released chapters that may be changed. Default: none."),
});

const CommentsQuery = z.strictObject({ encoding: unlessEmpty(authorText(40)), rehearsal: Flag.optional() });

export function serialRoutes(app: App, deps: ApiDeps): void {
  const write = { params: NovelParams, headers: WriteHeaders };

  app.put(
    "/novels/:id/release",
    {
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
