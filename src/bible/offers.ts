import { findChapter } from "../db/chapters.js";
import { type Db, withSavepoint } from "../db/connect.js";
import { getNovel, type Novel, withNovel } from "../db/novels.js";
import { insertProposal, listProposals, type ProposalRow, setStatus } from "../db/proposals.js";
import { LIFE_STATUSES } from "../story/bible.js";
import type { Change } from "../story/changes.js";
import { gistOfOffer, type Offer, type OfferRequest } from "../story/offers.js";
import { Refusal } from "../story/refusal.js";
import { locateFindings, WHOLE_CHAPTER } from "../story/review.js";
import { assertBounded } from "../story/summaries.js";
import { oneLine } from "../story/text.js";
import { assertEditable, getChapterVersion, saveVersion } from "./edits/chapters.js";
import { editDocument } from "./edits/documents.js";
import { addEntries, badField, editBible } from "./edits/revise.js";
import { addFindings } from "./findings.js";
import { idWithin, keyOf } from "./ids.js";
import { assertInLibrary, assertUnlocked } from "./locks.js";

// What outside agents hand in. Once accepted it is the author's, as if they had entered it.

/** Whatever another refers to goes in before it. */
const ORDER = [
  "plan",
  "chapter",
  "entity",
  "identity",
  "thread",
  "event",
  "fact",
  "relationship",
  "secret",
  "thread-change",
  "summary",
  "review",
];

async function addChange(tx: Db, novelId: string, since: number, change: Change): Promise<void> {
  // An outside agent has no archivist to bring its new people in.
  const people = change.type === "fact" ? [change.entity] : change.type === "event" ? change.who : [];
  await editBible(tx, novelId, async (editing) => {
    await addEntries(
      editing,
      people.map((name) => ({ type: "entity", kind: "character", name, since })),
    );
    const added = await addEntries(editing, [{ ...change, since }]);
    if (added.length === 0 && (change.type === "thread-change" || change.type === "relationship"))
      throw new Refusal("conflict", "unknown-name", "It names something that is not in the bible. Add that first.");
  });
}

async function apply(tx: Db, novel: Novel, chapter: number, offer: Change | Offer): Promise<unknown> {
  switch (offer.type) {
    case "chapter": {
      const current = await assertEditable(tx, novel, chapter, offer.baseVersion);
      const title = oneLine(offer.title ?? current?.title ?? "");
      return saveVersion(tx, novel, {
        number: chapter,
        title,
        text: offer.text,
        author: "model",
        via: "outside",
        findings: [],
        extraction: null,
      });
    }
    case "plan":
      return editDocument(tx, novel.id, { kind: "plan", chapter, make: () => offer.plan });
    case "summary":
      await getChapterVersion(tx, novel, chapter);
      return editDocument(tx, novel.id, {
        kind: "rolling-summary",
        chapter,
        make: () => ({ from: 1, text: offer.text }),
      });
    case "review": {
      const { text } = await getChapterVersion(tx, novel, chapter);
      const cited = locateFindings(
        "outside-agent",
        offer.findings.map((one) => ({ fix: "", ...one, rule: "review" })),
        text,
      );
      const whole = {
        ...WHOLE_CHAPTER,
        by: "outside-agent",
        rule: "assessment",
        severity: "warning",
        message: [offer.assessment, ...offer.strengths].join("\n"),
      } as const;
      return addFindings(tx, novel, chapter, null, [...cited, whole]);
    }
    default:
      return addChange(tx, novel.id, chapter, offer);
  }
}

/** Returns those that went in. With `ifPossible`, one that cannot stays pending; otherwise it is refused. */
export async function acceptOffers(
  tx: Db,
  novel: Novel,
  rows: ProposalRow[],
  ifPossible: boolean,
): Promise<ProposalRow[]> {
  const taken = [];
  for (const row of rows.toSorted(
    (a, b) => a.chapter - b.chapter || ORDER.indexOf(a.change.type) - ORDER.indexOf(b.change.type),
  )) {
    try {
      await withSavepoint(tx, () => apply(tx, novel, row.chapter, row.change));
      taken.push(row);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!ifPossible)
        throw new Refusal(
          "conflict",
          "cannot-accept",
          `Proposal ${row.id} (${gistOfOffer(row.change)}) cannot be accepted. ${error.message}`,
        );
    }
    Object.assign(novel, await getNovel(tx, novel.id));
  }
  await setStatus(
    tx,
    novel.id,
    taken.map(({ id }) => id),
    "accepted",
  );
  return taken;
}

/** What could never be accepted is refused now, while the agent is there to mend it. */
async function prepared(tx: Db, novel: Novel, chapter: number, offer: Change | Offer): Promise<Change | Offer> {
  if (chapter === 0 && ["chapter", "plan", "summary", "review"].includes(offer.type))
    throw badField("chapter", `must be at least 1 for a ${offer.type}`);
  if (offer.type === "summary") assertBounded(novel.brief.language, offer.text);
  if (offer.type === "fact" && keyOf(offer.attribute) === "status" && !LIFE_STATUSES.includes(offer.value))
    throw badField("value", `a status is one of ${LIFE_STATUSES.join(", ")}`);
  if (offer.type !== "chapter") return offer;
  assertUnlocked(novel, [chapter]);
  // If the author edits the chapter meanwhile, accepting this must not overwrite that unseen.
  return { ...offer, baseVersion: offer.baseVersion ?? (await findChapter(tx, novel.id, chapter))?.version ?? 0 };
}

/** The same thing handed in twice is one proposal, and so are events with one key. */
export function propose(db: Db, novelId: string, { chapter, changes }: OfferRequest): Promise<ProposalRow[]> {
  return withNovel(db, novelId, async (tx, novel) => {
    assertInLibrary(novel);
    const ids = [];
    for (const offered of changes) {
      const change = await prepared(tx, novel, chapter, offered);
      const id = idWithin(
        novelId,
        JSON.stringify(["outside", change.type === "event" ? keyOf(change.key) : [chapter, change]]),
      );
      await insertProposal(tx, novelId, { id, chapter, change, reason: "outside-agent" });
      ids.push(id);
    }
    if (novel.outsideAgents === "write")
      await acceptOffers(tx, novel, await listProposals(tx, novelId, { ids, status: "pending" }), false);
    return listProposals(tx, novelId, { ids });
  });
}
