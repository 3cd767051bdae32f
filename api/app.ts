import { randomUUID } from "node:crypto";
import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import Fastify, { type FastifyBaseLogger, type FastifyError, LogController } from "fastify";
import {
  jsonSchemaTransform,
  jsonSchemaTransformObject,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import { isOutage } from "../db/connect.js";
import { Refusal } from "../domain/refusal.js";
import { assistRoutes } from "./assists/assists.js";
import { bibleEditRoutes } from "./bible/bible-edits.js";
import { bibleRoutes } from "./bible/bible.js";
import { spendingRoutes } from "./calls/spending.js";
import { chapterRoutes } from "./chapters/chapters.js";
import { orderRoutes } from "./chapters/order.js";
import { summaryRoutes } from "./chapters/summaries.js";
import { versionRoutes } from "./chapters/versions.js";
import { checkRoutes } from "./checks/checks.js";
import { comparisonRoutes } from "./comparing/comparisons.js";
import { contextRoutes } from "./context/context.js";
import type { ApiDeps, App } from "./deps.js";
import { chapterDraftRoutes } from "./drafts/drafts.js";
import { replaceRoutes } from "./drafts/replace.js";
import { writingDayRoutes } from "./drafts/writing-days.js";
import { type Access, checkAccess } from "./http/access.js";
import { BODY_LIMIT, handleError, sendProblem } from "./http/problems.js";
import { acceptBases, documentBase } from "./http/stale-writes.js";
import { watchRequests } from "./http/watch-requests.js";
import { impactRoutes } from "./impacts/impacts.js";
import { jobRoutes } from "./jobs/jobs.js";
import { binRoutes, refuseWritesPutAway } from "./library/bin.js";
import { exportRoutes } from "./library/export.js";
import { importRoutes } from "./library/imports.js";
import { rewindRoutes } from "./library/rewind.js";
import { sequelRoutes } from "./library/sequel.js";
import { mcpRoutes } from "./mcp/routes.js";
import { coverRoutes } from "./novels/covers.js";
import { craftRoutes } from "./novels/craft.js";
import { matterRoutes } from "./novels/matter.js";
import { novelRoutes } from "./novels/novels.js";
import { healthRoutes } from "./operations/health.js";
import { metricsRoutes } from "./operations/metrics.js";
import { modelRoutes } from "./operations/models.js";
import { studioRoutes } from "./operations/studio.js";
import { boardRoutes } from "./planning/board.js";
import { foundationRoutes } from "./planning/foundation.js";
import { materialRoutes } from "./planning/material.js";
import { planRoutes } from "./planning/plans.js";
import { proposalRoutes } from "./proposals/proposals.js";
import { questionRoutes } from "./research/questions.js";
import { researchRoutes } from "./research/research.js";
import { studyRoutes } from "./research/studies.js";
import { contradictionRoutes } from "./revising/contradictions.js";
import { renameRoutes } from "./revising/rename.js";
import { reviewRoutes } from "./revising/reviews.js";
import { draftRoutes } from "./runs/draft.js";
import { eventRoutes } from "./runs/events.js";
import { checkpointRoutes } from "./steering/checkpoint.js";
import { commandRoutes } from "./steering/commands.js";
import { overrideRoutes } from "./steering/overrides.js";
import { serialRoutes } from "./steering/serial.js";
import { settingsRoutes } from "./steering/settings.js";

const ROUTES = [
  healthRoutes,
  metricsRoutes,
  novelRoutes,
  commandRoutes,
  checkpointRoutes,
  eventRoutes,
  draftRoutes,
  chapterRoutes,
  orderRoutes,
  versionRoutes,
  chapterDraftRoutes,
  replaceRoutes,
  writingDayRoutes,
  reviewRoutes,
  contradictionRoutes,
  impactRoutes,
  rewindRoutes,
  sequelRoutes,
  renameRoutes,
  serialRoutes,
  binRoutes,
  bibleRoutes,
  bibleEditRoutes,
  proposalRoutes,
  summaryRoutes,
  foundationRoutes,
  materialRoutes,
  settingsRoutes,
  planRoutes,
  boardRoutes,
  contextRoutes,
  checkRoutes,
  craftRoutes,
  researchRoutes,
  importRoutes,
  matterRoutes,
  exportRoutes,
  coverRoutes,
  studyRoutes,
  comparisonRoutes,
  jobRoutes,
  questionRoutes,
  assistRoutes,
  overrideRoutes,
  studioRoutes,
  spendingRoutes,
  modelRoutes,
];

/** An empty body is no body. Bytes that are not UTF-8 are refused, since replacing them would change the author's text. */
function parseBody(bytes: Buffer): unknown {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.trim() ? JSON.parse(text) : undefined;
  } catch (error) {
    const message = error instanceof SyntaxError ? `is not valid JSON (${error.message})` : "is not UTF-8";
    throw new Refusal("invalid", "malformed-json", `The body ${message}. Correct it and send it again.`, [
      { path: "body", message },
    ]);
  }
}

export interface AppOptions {
  access: Access;
  version: string;
  log: FastifyBaseLogger;
  /** Once it has aborted, every request is refused with its reason. */
  outdated: AbortSignal;
}

export async function buildApp(deps: ApiDeps, { access, version, log, outdated }: AppOptions): Promise<App> {
  const app = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    // An error cites this id, which must mean one request among those of every API.
    genReqId: () => randomUUID(),
    bodyLimit: BODY_LIMIT,
    // A `focus` in Chinese takes nine bytes to a character in a URL.
    http: { maxHeaderSize: 128 * 1024 },
    frameworkErrors: handleError,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const full = isOutage(error) && deps.diskFault();
    if (full) sendProblem(reply, { status: 503, code: "disk-full", detail: full });
    else handleError(error, request, reply);
  });
  app.setNotFoundHandler((_request, reply) =>
    sendProblem(reply, {
      status: 404,
      code: "route-not-found",
      detail: "There is no such route. GET /openapi.json lists them.",
    }),
  );
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, async (_request: unknown, bytes: Buffer) =>
    parseBody(bytes),
  );
  watchRequests(app, deps.metrics);
  app.addHook("onRequest", async (_request, reply) => void reply.header("x-content-type-options", "nosniff"));
  app.addHook("onRequest", checkAccess(access));
  app.addHook("onRequest", async (_request, reply) =>
    outdated.aborted
      ? sendProblem(reply, { status: 503, code: "schema-too-new", detail: String(outdated.reason) })
      : undefined,
  );
  acceptBases(app);
  app.addHook("preHandler", refuseWritesPutAway(deps));

  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: {
        title: "Longhand",
        version,
        description: "Enumerations may gain values. A request body may be up to 1 MiB, unless its route says more.",
      },
      components: {
        securitySchemes: {
          token: { type: "http", scheme: "bearer", description: "LONGHAND_TOKEN, or else the home's own token." },
        },
      },
      security: [{ token: [] }, {}],
    },
    transform(input) {
      const { schema, url } = jsonSchemaTransform(input);
      return { schema: input.route.config?.stored ? documentBase(schema) : schema, url };
    },
    transformObject: jsonSchemaTransformObject,
  });
  await app.register(swaggerUi, { routePrefix: "/docs" });
  app.get("/openapi.json", { schema: { hide: true } }, () => app.swagger());
  for (const addRoutes of ROUTES) addRoutes(app, deps);
  mcpRoutes(app, version, access.token);
  return app;
}
