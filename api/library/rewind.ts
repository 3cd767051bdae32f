import { z } from "zod";
import { Since } from "../../domain/bible/bible.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { authorText, oneLine } from "../../domain/text/strings.js";
import { fork } from "../../services/library/fork.js";
import { previewRewind, RewindPreview } from "../../services/library/preview-rewind.js";
import { pauseForRewind, rewind } from "../../services/library/rewind.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { idempotent } from "../http/idempotent.js";
import { NovelParams, PROBLEMS, wholeNumber, WriteHeaders } from "../http/schemas.js";
import { NovelView, viewNovel } from "../novels/novel-view.js";
import { startSoon } from "../temporal/sweeper.js";

const LastKept = Since.describe("The last chapter that is kept; 0 keeps only the foundation.");

export function rewindRoutes(app: App, deps: ApiDeps): void {
  const write = { params: NovelParams, headers: WriteHeaders };

  app.get(
    "/novels/:id/rewind",
    {
      schema: {
        summary: "What a rewind would take out of the novel",
        params: NovelParams,
        querystring: z.strictObject({ toChapter: wholeNumber(0, MAX_CHAPTERS) }),
        response: { 200: RewindPreview, ...PROBLEMS },
      },
    },
    ({ params, query }) => previewRewind(deps.db, params.id, query.toChapter),
  );

  app.post(
    "/novels/:id/rewind",
    {
      schema: {
        summary: "Go back to a chapter, and shelve a copy of the novel as it was",
        ...write,
        body: z.strictObject({ toChapter: LastKept }),
        response: { 200: z.object({ shelfId: z.string() }), ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await pauseForRewind(deps.db, request.params.id, request.body.toChapter);
        return { shelfId: await rewind(tx, request.params.id, request.body.toChapter) };
      }),
  );

  app.post(
    "/novels/:id/fork",
    {
      schema: {
        summary: "Start a new novel from a chapter of this one",
        ...write,
        body: z.strictObject({ atChapter: LastKept, title: authorText(200).optional() }),
        response: { 201: NovelView, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const { atChapter, title } = request.body;
      const novel = await idempotent(deps.db, request, async (tx) =>
        viewNovel({ ...deps, db: tx }, await fork(tx, request.params.id, atChapter, title && oneLine(title))),
      );
      await startSoon(deps.workflows.start(novel.id), request.log);
      return reply.code(201).header("location", `/novels/${novel.id}`).send(novel);
    },
  );
}
