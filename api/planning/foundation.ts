import { BriefRequest } from "../../domain/novels/brief.js";
import { CharterChange } from "../../domain/planning/charter-edits.js";
import { readNovel } from "../../services/novels/read-novel.js";
import { ArcView, pageArcs } from "../../services/planning/arcs.js";
import { editFoundation } from "../../services/planning/edit-foundation.js";
import {
  FoundationVersion,
  FoundationView,
  pageFoundationVersions,
  viewFoundation,
} from "../../services/planning/foundation.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { BaseVersion, NovelParams, PageQuery, pageSchema, PROBLEMS, WriteHeaders } from "../http/schemas.js";

const FoundationEdit = CharterChange.extend({
  premise: BriefRequest.shape.premise.optional(),
  baseVersion: BaseVersion,
}).describe("What is left out stays. Null gives a field of the charter back to the coordinator.");

export function foundationRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
  const path = "/novels/:id/foundation";
  const params = NovelParams;
  const response = { 200: FoundationView, ...PROBLEMS };

  app.get(
    path,
    {
      schema: {
        summary: "Read the premise, conception, charter, world, cast, style, plot and outline",
        params,
        response,
      },
    },
    (request) => readNovel(db, request.params.id, viewFoundation),
  );

  app.patch(
    path,
    {
      schema: {
        summary: "Change the premise, the charter or the conception, calling no model",
        params,
        headers: WriteHeaders,
        body: FoundationEdit,
        response,
      },
    },
    (request) => editAndWake(deps, request, (tx) => editFoundation(tx, request.params.id, request.body)),
  );

  app.get(
    `${path}/versions`,
    {
      schema: {
        summary: "List the author's edits of the premise and the charter, oldest first",
        params,
        querystring: PageQuery,
        response: { 200: pageSchema(FoundationVersion), ...PROBLEMS },
      },
    },
    (request) => pageFoundationVersions(db, request.params.id, request.query),
  );

  app.get(
    "/novels/:id/arcs",
    {
      schema: {
        summary: "List the arcs, newest first, each with the review that came before it",
        params,
        querystring: PageQuery,
        response: { 200: pageSchema(ArcView), ...PROBLEMS },
      },
    },
    (request) => pageArcs(db, request.params.id, request.query),
  );
}
