import { z } from "zod";
import { propose } from "../../bible/propose.js";
import { decideProposals, viewProposal } from "../../bible/proposals.js";
import { withNovel } from "../../db/novels.js";
import { countPending, listProposals } from "../../db/proposals.js";
import { MAX_CHAPTERS } from "../../story/brief.js";
import { ProposalStatus } from "../../story/changes.js";
import { OfferRequest, Proposal } from "../../story/offers.js";
import { Decisions, NoArguments } from "../../story/commands.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../edits.js";
import { readNovel } from "../read-novel.js";
import {
  EntryParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  readPage,
  wholeNumber,
  WriteHeaders,
} from "../schemas.js";

const ProposalQuery = PageQuery.extend({
  status: ProposalStatus.default("pending"),
  chapter: wholeNumber(0, MAX_CHAPTERS).optional(),
});
const Decided = z.object({
  pending: z.int().describe("How many proposals still wait."),
  refused: z
    .array(z.object({ id: z.string(), reason: z.string() }))
    .optional()
    .describe("Those of `all` that could not go in, if any."),
});
export type Decided = z.infer<typeof Decided>;
const decided = { 200: Decided, ...PROBLEMS };

export function proposalRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
  const decide = (request: Parameters<typeof editAndWake>[1], id: string, decisions: Decisions): Promise<Decided> =>
    editAndWake(deps, request, (outer) =>
      withNovel(outer, id, async (tx, novel) => {
        const refused = await decideProposals(tx, novel, decisions);
        return { pending: (await countPending(tx, [id])).get(id) ?? 0, ...(refused.length > 0 && { refused }) };
      }),
    );

  app.post(
    "/novels/:id/proposals",
    {
      schema: {
        summary: "Hand in an outside agent's work, which waits for the author unless they chose otherwise",
        params: NovelParams,
        headers: WriteHeaders,
        body: OfferRequest,
        response: { 201: z.object({ proposals: z.array(Proposal) }), ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const rows = await editAndWake(deps, request, (tx) => propose(tx, request.params.id, request.body));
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
    (request) =>
      readNovel(db, request, async (tx, { id }) => {
        const { query } = request;
        const page = await readPage(
          query.limit,
          (limit) => listProposals(tx, id, { ...query, limit }),
          ({ seq }) => seq,
        );
        return { ...page, items: page.items.map(viewProposal) };
      }),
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
