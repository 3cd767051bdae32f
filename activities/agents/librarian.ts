import { createHash } from "node:crypto";
import type { Slot } from "../../db/calls/calls.js";
import { inBatches } from "../../db/connect.js";
import { listUnembedded, saveEmbeddings, shortlist, type EmbeddingScope } from "../../db/context/embeddings.js";
import { appendEvent } from "../../db/runs/events.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { cosine } from "../../domain/context/vectors.js";
import { Obstacle, ProviderOutage, RetryLater } from "../../domain/runs/interruptions.js";
import { callModel } from "../../model/call-model.js";
import type { ModelGateway } from "../../model/gateway.js";
import { vectorsIn } from "../../model/transport/embeddings.js";
import type { Story } from "../../services/context/story.js";
import type { AgentDeps } from "../agent.js";
import { doWork } from "../run-agent.js";

/** Qwen takes no more texts than this in a request. */
const BATCH = 10;
/** How much of a backlog one chapter waits for, as when embeddings are switched on late in a book. */
const MOST_EMBEDDED = 1000;
const SHORTLIST = 40;

type Embed = (texts: string[]) => Promise<Buffer[] | undefined>;

/** Recall is complete without embeddings, so an endpoint's failure is a warning and never stops the novel. */
function embedder(gateway: ModelGateway, slot: Slot, model: string): Embed {
  return async (input) => {
    const step = `embed:${createHash("sha256")
      .update(JSON.stringify([model, input]))
      .digest("hex")
      .slice(0, 16)}`;
    try {
      return vectorsIn(
        (await callModel(gateway, { ...slot, step, context: null, overrideIds: [] }, 0, { input })).text,
      );
    } catch (error) {
      const isEndpoints =
        error instanceof Obstacle
          ? error.kind === "provider"
          : (error instanceof RetryLater || error instanceof ProviderOutage) && !gateway.stopping.aborted;
      if (!isEndpoints) throw error;
      const cause = (error as Error).message.replace(/ Approve to try again\.$/, "");
      await appendEvent(gateway.db, slot.novelId, {
        type: "warning",
        cause: { code: "no-embeddings", chapter: slot.chapter },
        message: `Chapter ${slot.chapter} goes on without some embeddings. ${cause}`,
      });
      return undefined;
    }
  };
}

async function catchUp(gateway: ModelGateway, space: EmbeddingScope, embed: Embed): Promise<void> {
  let failures = 0;
  for (const batch of inBatches(await listUnembedded(gateway.db, space, MOST_EMBEDDED), BATCH)) {
    const vectors = await embed(batch.map(({ text }) => text));
    if (vectors)
      await saveEmbeddings(
        gateway.db,
        space.model,
        batch.map(({ id }) => id),
        vectors,
      );
    // One batch may be refused for what it says. Several in a row mean that the endpoint is down.
    failures = vectors ? 0 : failures + 1;
    if (failures === 3) return;
  }
}

function questionsOf({ work: { plan } }: Story): string[] {
  const parts = plan ? [plan.goal, ...plan.scenes.map(({ action }) => action), plan.twist, plan.insight.learns] : [];
  return parts.filter(Boolean).slice(0, BATCH);
}

/** Finds the memories that are closest in meaning to any part of the plan. */
export function runLibrarian(deps: AgentDeps, takeRef: TakeRef): Promise<void> {
  const { gateway } = deps;
  return doWork(deps, { name: "librarian", makes: "nearest", reads: [] }, takeRef, async ({ story }, slot) => {
    const model = gateway.models().routes("librarian")[0]?.model;
    if (!model || story.bible.asOf === 0) return { ids: [] };
    const space = { novelId: takeRef.novelId, model, asOf: story.bible.asOf };
    const embed = embedder(gateway, slot, model);
    const questions = await embed(questionsOf(story));
    if (!questions) return { ids: [] };
    await catchUp(gateway, space, embed);

    const closeness = new Map<number, number>();
    for (const question of questions) {
      for (const { id, vector } of await shortlist(gateway.db, space, question, SHORTLIST))
        closeness.set(id, Math.max(closeness.get(id) ?? -1, cosine(question, vector)));
    }
    return {
      ids: [...closeness]
        .sort(([, a], [, b]) => b - a)
        .slice(0, SHORTLIST)
        .map(([id]) => id),
    };
  });
}
