import { z } from "zod";
import { ChapterNumber, MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { ChapterOutline } from "../../domain/planning/outline.js";
import { fromAuthor } from "../../domain/text/strings.js";
import { Board, readBoard } from "../../services/planning/board.js";
import { CardId } from "../../services/planning/outlines.js";
import { addCard, moveCard, removeCard } from "../../services/reordering/arrange-cards.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { ChapterParams, NovelParams, PROBLEMS, wholeNumber, WriteHeaders } from "../http/schemas.js";

const USUAL_WRITTEN = 30;

const NewCard = fromAuthor(
  ChapterOutline.extend({ chapter: ChapterNumber.describe("A card that stands there moves on by one.") }),
  5000,
);
const Coming = Board.pick({ coming: true });

export function boardRoutes(app: App, deps: ApiDeps): void {
  const response = { 200: Coming, ...PROBLEMS };
  const ofCard = { params: ChapterParams, querystring: z.object({ cardId: CardId }), headers: WriteHeaders, response };

  app.get(
    "/novels/:id/board",
    {
      schema: {
        summary: "The written chapters' summaries and the coming chapters' outlines, as cards",
        params: NovelParams,
        querystring: z.strictObject({
          last: wholeNumber(0, MAX_CHAPTERS)
            .optional()
            .describe(`How many written chapters. Default: ${USUAL_WRITTEN}.`),
        }),
        response: { 200: Board, ...PROBLEMS },
      },
    },
    ({ params, query }) => readBoard(deps.db, params.id, query.last ?? USUAL_WRITTEN),
  );

  app.post(
    "/novels/:id/outline",
    {
      schema: {
        summary: "Add a coming chapter's card",
        params: NovelParams,
        headers: WriteHeaders,
        body: NewCard,
        response,
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await addCard(tx, request.params.id, request.body);
        return readBoard(tx, request.params.id, 0);
      }),
  );

  app.post(
    "/novels/:id/outline/:n/move",
    { schema: { summary: "Move a coming chapter's card", ...ofCard, body: z.strictObject({ to: ChapterNumber }) } },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await moveCard(tx, request.params.id, request.params.n, request.body.to, request.query.cardId);
        return readBoard(tx, request.params.id, 0);
      }),
  );

  app.delete(
    "/novels/:id/outline/:n",
    { schema: { summary: "Remove a coming chapter's card, and close the gap", ...ofCard } },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await removeCard(tx, request.params.id, request.params.n, request.query.cardId);
        return readBoard(tx, request.params.id, 0);
      }),
  );
}
