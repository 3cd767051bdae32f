import { z } from "zod";
import { AnyAgent } from "../../domain/calls/agents.js";
import { ChapterNumber, LONGEST_CHAPTER, MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { GuardRule } from "../../domain/checks/guards/guard.js";
import { RedLineFile } from "../../domain/checks/red-lines/rules.js";
import { Scan } from "../../domain/checks/red-lines/scan.js";
import { Report } from "../../domain/checks/report.js";
import { Finding } from "../../domain/checks/review.js";
import { mapPage } from "../../domain/page.js";
import { detectLanguage, Language } from "../../domain/text/language.js";
import { authorText } from "../../domain/text/strings.js";
import { Audit, readAudit } from "../../services/checks/audit.js";
import { checkAsChapter } from "../../services/checks/check-text.js";
import { Handoff, pageHandoffs } from "../../services/checks/read-handoffs.js";
import { Mentions, readMentions, withPassages } from "../../services/checks/read-mentions.js";
import { scannerFor } from "../../services/novels/craft.js";
import { loadNovel, readNovel } from "../../services/novels/read-novel.js";
import { pageDocuments } from "../../services/planning/read-document.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, wholeNumber } from "../http/schemas.js";

const SCAN_BODY_LIMIT = 32 * 1024 * 1024;

const CheckRequest = z.strictObject({ chapter: ChapterNumber, text: authorText(LONGEST_CHAPTER) });
const GuardFinding = Finding.pick({ severity: true, quote: true, message: true, earlier: true }).extend({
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
    async ({ params: { id }, body: { chapter, text } }) => ({
      findings: await withPassages(db, id, chapter, await checkAsChapter(db, id, chapter, text)),
    }),
  );

  app.post(
    "/novels/:id/mentions",
    {
      schema: {
        summary: "Find the bible's names in a text, with their entries as of a chapter",
        params,
        body: CheckRequest,
        response: { 200: Mentions, ...PROBLEMS },
      },
    },
    ({ params: { id }, body: { chapter, text } }) => readMentions(db, id, chapter, text),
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
      const novel = novelId === undefined ? undefined : await loadNovel(db, novelId);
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
    (request) => readNovel(db, request.params.id, readAudit),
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
    async ({ params: { id }, query }) =>
      mapPage(await pageDocuments(db, id, "report", query), ({ body, chapter }) => ({ ...body, chapter })),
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
    ({ params: { id }, query }) => pageHandoffs(db, id, query),
  );
}
