import { z } from "zod";
import { ProposalStatus } from "../../domain/bible/changes.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { AgentProposalRequest, Proposal } from "../../domain/proposals/agent-proposals.js";
import { Decisions, NoArguments } from "../../domain/runs/commands.js";
import { answerProposals, Decided, pageProposals, viewProposal } from "../../services/proposals/decide-proposals.js";
import { submitProposals } from "../../services/proposals/submit-proposals.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import {
  EntryParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  wholeNumber,
  WriteHeaders,
} from "../http/schemas.js";

const ProposalQuery = PageQuery.extend({
  status: ProposalStatus.default("pending"),
  chapter: wholeNumber(0, MAX_CHAPTERS).optional(),
});
const decided = { 200: Decided, ...PROBLEMS };

export function proposalRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
  const decide = (request: Parameters<typeof editAndWake>[1], id: string, decisions: Decisions): Promise<Decided> =>
    editAndWake(deps, request, (tx) => answerProposals(tx, id, decisions));

  app.post(
    "/novels/:id/proposals",
    {
      schema: {
        summary: "Hand in an outside agent's work, which waits for the author unless they chose otherwise",
        params: NovelParams,
        headers: WriteHeaders,
        body: AgentProposalRequest,
        response: { 201: z.object({ proposals: z.array(Proposal) }), ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const rows = await editAndWake(deps, request, (tx) => submitProposals(tx, request.params.id, request.body));
      return reply.code(201).send({ proposals: rows.map(viewProposal) });
    },
  );

  app.get(
    "/novels/:id/proposals",
    {
      schema: {
        summary: "List the changes that wait for the author",
        params: NovelParams,
        querystring: ProposalQuery,
        response: { 200: pageSchema(Proposal), ...PROBLEMS },
      },
    },
    ({ params, query }) => pageProposals(db, params.id, query),
  );

  app.post(
    "/novels/:id/proposals/decisions",
    {
      schema: {
        summary: "Accept and reject several proposals",
        params: NovelParams,
        headers: WriteHeaders,
        body: Decisions,
        response: decided,
      },
    },
    (request) => decide(request, request.params.id, request.body),
  );

  for (const [verb, summary] of [
    ["accept", "Accept a proposal"],
    ["reject", "Reject a proposal"],
  ] as const) {
    app.post(
      `/novels/:id/proposals/:entryId/${verb}`,
      {
        schema: { summary, params: EntryParams, headers: WriteHeaders, body: NoArguments.nullish(), response: decided },
      },
      (request) => decide(request, request.params.id, { [verb]: [request.params.entryId] }),
    );
  }
}
