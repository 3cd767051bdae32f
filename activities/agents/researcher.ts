import { listSlotCalls, type Slot, updateCall } from "../../db/calls/calls.js";
import { saveHandoff } from "../../db/calls/handoffs.js";
import { inTransaction } from "../../db/connect.js";
import { getNovel } from "../../db/novels/novels.js";
import { insertSource, listSources } from "../../db/research/research.js";
import { appendEvent } from "../../db/runs/events.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import {
  CardsReply,
  type FactCard,
  MOST_CARDS,
  partsOf,
  QueriesReply,
  type SourceRequest,
  verifyCards,
} from "../../domain/research/research.js";
import { Obstacle } from "../../domain/runs/interruptions.js";
import { clip, matchKey, storable } from "../../domain/text/strings.js";
import type { PromptBuilder } from "../../services/context/build-prompt.js";
import type { AgentDeps, Role } from "../agent.js";
import { lookUp } from "../look-up.js";
import { askAgent, doWork } from "../run-agent.js";

const researcher: Role<"research"> = { name: "researcher", makes: "research", reads: ["premise", "charter"] };
const asking = { name: researcher.name, temperature: 0.2, room: 3000 };
const SOURCES_PER_TAKE = 50;
const MOST_RECOLLECTIONS = 8;

/** Searches once in a novel's life. A failure is a warning, since cards can be made without it. */
async function search(deps: AgentDeps, promptBuilder: PromptBuilder, slot: Slot): Promise<void> {
  const { db, models } = deps.gateway;
  const { research: endpoint, fetch } = models();
  if (!endpoint || (await getNovel(db, slot.novelId)).rehearsal) return;
  if ((await listSources(db, slot.novelId, 1, { origin: "search" })).length > 0) return;
  const question = { ...asking, output: () => QueriesReply, task: { name: "queries", variables: () => ({}) } };
  const { queries } = await askAgent(deps, question, promptBuilder, { ...slot, step: "queries" });

  const found = new Map<string, SourceRequest>();
  for (const query of queries.slice(0, 5)) {
    try {
      for (const source of await lookUp({ ...endpoint, fetch }, query)) found.set(source.url || source.title, source);
    } catch (error) {
      const { message } = ((error as Error).cause ?? error) as Error;
      const cause = clip(storable(message), 200);
      await appendEvent(db, slot.novelId, {
        type: "warning",
        cause: { code: "search-failed" },
        message: `The search at ${endpoint.url} failed (${cause}). Check \`research\` in longhand.yaml.`,
      });
      break;
    }
  }
  await inTransaction(db, async (tx) => {
    for (const source of found.values()) await insertSource(tx, slot.novelId, "search", source);
  });
}

/** Makes fact cards from the sources that are unread. For a foundation it first searches, and lastly recalls what is still lacking. */
export function runResearcher(deps: AgentDeps, takeRef: TakeRef): Promise<void> {
  return doWork(deps, researcher, takeRef, async (promptBuilder, slot) => {
    if (deps.gateway.models().isOff("researcher")) return { cards: [], sourceIds: [] };
    const { brief, craft, take, foundation, cards: known } = promptBuilder.story;
    const isFounding = take.kind === "foundation";
    if (isFounding) await search(deps, promptBuilder, slot);

    const sources = await listSources(deps.gateway.db, takeRef.novelId, SOURCES_PER_TAKE, { read: false });
    // The cards of a source that is read again are about to be replaced.
    const stored = known.filter(({ sourceId }) => !sources.some(({ id }) => id === sourceId));
    const cards: FactCard[] = [];
    const count = (): number => stored.length + cards.length;
    const make = async (step: string, variables: object, source?: { id: string; text: string }): Promise<void> => {
      const question = { ...asking, output: () => CardsReply, task: { name: "cards", variables: () => variables } };
      for (const card of verifyCards(await askAgent(deps, question, promptBuilder, { ...slot, step }), source)) {
        if (![...stored, ...cards].some(({ claim }) => matchKey(claim) === matchKey(card.claim))) cards.push(card);
      }
    };

    for (const source of sources) {
      for (const { start, text } of partsOf(
        source.text,
        `${brief.premise}\n${foundation.charter?.logline ?? ""}`,
        brief.language,
      ))
        if (count() < MOST_CARDS) await make(`source:${source.id}:${start}`, { title: source.title, text }, source);
    }
    if (sources.length > 0 && count() >= MOST_CARDS) {
      const message = `The novel has ${MOST_CARDS} fact cards, so reading stopped. Withdraw some, and have the source read again.`;
      await appendEvent(deps.gateway.db, takeRef.novelId, {
        type: "warning",
        cause: { code: "cards-full", most: MOST_CARDS },
        message,
      });
    }

    const wanted = isFounding ? craft.quotas.cards : 0;
    const isWanting = (round: number): boolean =>
      count() < wanted || (isFounding && round === 1 && count() === 0 && sources.length === 0);
    for (let round = 1; round <= MOST_RECOLLECTIONS && isWanting(round); round++)
      await make(`memory:${round}`, {
        text: null,
        lacking: Math.min(15, Math.max(0, wanted - count())),
        made: [...stored, ...cards].slice(-60),
      });
    if (wanted > 0)
      await saveHandoff(deps.gateway.db, {
        ...slot,
        callId: null,
        checks: [{ name: "card-count", passed: count() >= wanted }],
        note: null,
      });
    if (count() < wanted) {
      // Approving the checkpoint then asks afresh, and does not replay these.
      for (let round = 1; round <= MOST_RECOLLECTIONS; round++) {
        for (const { id } of await listSlotCalls(deps.gateway.db, { ...slot, step: `memory:${round}` }))
          await updateCall(deps.gateway.db, id, { problem: "it left too few fact cards" });
      }
      const remedy = "Upload sources, or lower quotas.cards with PATCH /novels/:id/craft. Then approve.";
      throw new Obstacle(
        "provider",
        { code: "too-few-cards", made: count(), wanted },
        `The researcher made ${count()} fact cards, and the preset asks for ${wanted}. ${remedy}`,
      );
    }
    return { cards, sourceIds: sources.map(({ id }) => id) };
  });
}
