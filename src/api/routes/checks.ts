import { z } from "zod";
import { Audit, readAudit } from "../../bible/audit.js";
import { checkText } from "../../bible/check-text.js";
import { scannerFor } from "../../bible/craft.js";
import { findPlan } from "../../bible/edits/documents.js";
import { bodiesOf, listDocuments } from "../../db/documents.js";
import { listHandoffs } from "../../db/handoffs.js";
import { getNovel } from "../../db/novels.js";
import { AnyAgent } from "../../story/agents.js";
import { ChapterNumber, MAX_CHAPTERS } from "../../story/brief.js";
import { GuardRule } from "../../story/guards/guard.js";
import { Check, WorkNote } from "../../story/handoff.js";
import { detectLanguage, Language } from "../../story/language.js";
import { RedLineFile } from "../../story/red-lines/rules.js";
import { Scan } from "../../story/red-lines/scan.js";
import { Report } from "../../story/report.js";
import { Finding } from "../../story/review.js";
import { authorText } from "../../story/text.js";
import type { ApiDeps, App } from "../deps.js";
import { readNovel } from "../read-novel.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, readPage, wholeNumber } from "../schemas.js";

const SCAN_BODY_LIMIT = 32 * 1024 * 1024;

const CheckRequest = z.strictObject({ chapter: ChapterNumber, text: authorText(300_000) });
const GuardFinding = Finding.pick({ severity: true, quote: true, message: true }).extend({
  rule: GuardRule,
  start: z.int().describe("A fault of the whole text has the empty span at 0."),
  end: z.int(),
});

const ScanRequest = z.strictObject({
  text: z.string(),
  language: Language.optional().describe("Default: the text's, or the novel's."),
  skipDialogue: z.boolean().optional(),
  novelId: z.guid().optional().describe("Scan by this novel's own red lines."),
});

const Handoff = z.object({
  agent: AnyAgent,
  step: z.string(),
  chapter: z.int().nullable(),
  round: z.int(),
  callId: z.string().nullable(),
  passed: z.boolean().describe("One check that did not pass blocks the work."),
  checks: z.array(Check),
  note: WorkNote.nullable(),
  at: z.date(),
});
export type Handoff = z.infer<typeof Handoff>;

export function checkRoutes(app: App, { db, prompts }: ApiDeps): void {
  const params = NovelParams;

  app.post(
    "/novels/:id/check",
    {
      schema: {
        summary: "Run the guards on a text, as a chapter of this novel",
        params,
        body: CheckRequest,
        response: { 200: z.object({ findings: z.array(GuardFinding) }), ...PROBLEMS },
      },
    },
    async ({ params: { id }, body: { chapter, text } }) => {
      const [novel, plan] = await Promise.all([getNovel(db, id), findPlan(db, id, chapter)]);
      return {
        findings: await checkText(db, novel, chapter, text, { plan: plan?.body, isAuthors: plan?.maker === "author" }),
      };
    },
  );

  app.post(
    "/scan",
    {
      bodyLimit: SCAN_BODY_LIMIT,
      schema: {
        summary: "Scan a text of up to 32 MiB for clichés",
        body: ScanRequest,
        response: { 200: Scan, ...PROBLEMS },
      },
    },
    async ({ body: { text, language, skipDialogue, novelId } }) => {
      const novel = novelId === undefined ? undefined : await getNovel(db, novelId);
      return scannerFor(
        prompts,
        language ?? novel?.brief.language ?? detectLanguage(text.slice(0, 100_000)),
        novel?.craft,
      )(text, { skipDialogue });
    },
  );

  app.get(
    "/red-lines",
    {
      schema: {
        summary: "The default red lines",
        querystring: z.strictObject({ language: Language }),
        response: { 200: RedLineFile, ...PROBLEMS },
      },
    },
    ({ query }) => prompts.redLines(query.language).file,
  );

  app.get(
    "/novels/:id/audit",
    {
      schema: {
        summary: "The twelve metrics, for the book as it stands",
        params,
        response: { 200: Audit, ...PROBLEMS },
      },
    },
    (request) => readNovel(db, request, readAudit),
  );

  app.get(
    "/novels/:id/reports",
    {
      schema: {
        summary: "Each chapter's score, marks and measures",
        params,
        querystring: PageQuery,
        response: { 200: pageSchema(Report.extend({ chapter: z.int() })), ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, (tx, { id }) => {
        const span = { from: Math.min(request.query.after ?? 0, MAX_CHAPTERS) + 1, to: MAX_CHAPTERS };
        return readPage(
          request.query.limit,
          async (first) => bodiesOf(await listDocuments(tx, id, "report", { ...span, first })),
          ({ chapter }) => chapter,
        );
      }),
  );

  app.get(
    "/novels/:id/handoffs",
    {
      schema: {
        summary: "Each agent's hand-offs, with their checks and its work note",
        params,
        querystring: PageQuery.extend({
          chapter: wholeNumber(1, MAX_CHAPTERS).optional(),
          agent: AnyAgent.optional(),
        }),
        response: { 200: pageSchema(Handoff), ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, { id }) => {
        const { limit, ...filter } = request.query;
        const page = await readPage(
          limit,
          (most) => listHandoffs(tx, id, most, filter),
          ({ seq }) => seq,
        );
        return {
          ...page,
          items: page.items.map((one) => ({ ...one, passed: one.checks.every(({ passed }) => passed) })),
        };
      }),
  );
}
