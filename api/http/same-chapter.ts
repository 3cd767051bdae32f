import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { assertChapterAt } from "../../services/chapters/edit-chapter.js";
/** For a route that takes `SameChapter` in its query. */
export async function assertSameChapter(
  tx: Db,
  { params, query }: FastifyRequest<{ Params: { id: string; n?: number } }>,
): Promise<void> {
  const { chapterId } = query as z.infer<typeof SameChapter>;
  if (params.n && chapterId) await assertChapterAt(tx, params.id, params.n, chapterId);
}

export const SameChapter = z.object({
  chapterId: z
    .guid()
    .toLowerCase()
    .optional()
    .describe("The chapter that you mean. If another has its number by now, that is a 409."),
});
