import { z } from "zod";
import { readWritingDay, setTarget, WritingDay } from "../../services/drafts/writing-days.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PROBLEMS } from "../http/schemas.js";

const Target = z.strictObject({ target: z.int().min(0).max(1_000_000).describe("Words a day. 0 for none.") });

export function writingDayRoutes(app: App, { db }: ApiDeps): void {
  const shared = { params: NovelParams.extend({ day: z.iso.date() }), response: { 200: WritingDay, ...PROBLEMS } };

  app.get(
    "/novels/:id/writing-days/:day",
    { schema: { summary: "How many words the author typed on a day, and their target", ...shared } },
    ({ params }) => readWritingDay(db, params.id, params.day),
  );

  app.put(
    "/novels/:id/writing-days/:day",
    { schema: { summary: "Set the daily target, from that day on", ...shared, body: Target } },
    ({ params, body }) => setTarget(db, params.id, params.day, body.target),
  );
}
