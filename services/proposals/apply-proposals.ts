import { type ProposalRow, setStatus } from "../../db/bible/proposals.js";
import { type Db, withSavepoint } from "../../db/connect.js";
import { findDocument } from "../../db/novels/documents.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";
import type { Change } from "../../domain/bible/changes.js";
import type { Cause } from "../../domain/causes.js";
import { bareTitle } from "../../domain/chapters/titles.js";
import { locateFindings, WHOLE_CHAPTER } from "../../domain/checks/review.js";
import { gistOfAgentProposal, type AgentProposal } from "../../domain/proposals/agent-proposals.js";
import { Refusal } from "../../domain/refusal.js";
import { oneLine } from "../../domain/text/strings.js";
import { addEntries, editBible } from "../bible/author-entries/edit-entries.js";
import { assertEditable, saveVersion } from "../chapters/edit-chapter.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { readNumbering } from "../novels/imported-book.js";
import { editDocument } from "../planning/edit-document.js";
import { replacePassage } from "./replace-passage.js";
import { addFindings } from "../revising/findings.js";

// What outside agents and the conversation hand in. Once accepted it is the author's, as if they had entered it.

/** Whatever another refers to goes in before it. */
const ORDER = [
  "outline",
  "plan",
  "chapter",
  "passage",
  "entity",
  "identity",
  "thread",
  "event",
  "fact",
  "relationship",
  "secret",
  "time",
  "appointment",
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
      throw new Refusal(
        "conflict",
        { code: "unknown-name" },
        "It names something that is not in the bible. Add that first.",
      );
  });
}

async function bareTitleAt(tx: Db, novel: Novel, chapter: number, title: string): Promise<string> {
  return bareTitle(title, { kind: "chapter", number: (await readNumbering(tx, novel)).printed(chapter) });
}

async function apply(tx: Db, novel: Novel, chapter: number, offer: Change | AgentProposal): Promise<unknown> {
  switch (offer.type) {
    case "chapter": {
      const current = await assertEditable(tx, novel, chapter, offer.baseVersion);
      const plan = await findDocument(tx, novel.id, { kind: "plan", chapter });
      const offered = offer.title && (await bareTitleAt(tx, novel, chapter, offer.title));
      const title = oneLine(offered ?? current?.title ?? plan?.body.title ?? "");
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
    case "passage":
      return replacePassage(tx, novel, chapter, offer);
    case "outline": {
      const { title, summary } = offer;
      return editDocument(tx, novel.id, {
        kind: "outline",
        chapter,
        make: (current) => ({ payoff: "", resolve: [], title: title || (current?.title ?? ""), summary }),
      });
    }
    case "plan": {
      const title = (await bareTitleAt(tx, novel, chapter, offer.plan.title)) || offer.plan.title;
      return editDocument(tx, novel.id, { kind: "plan", chapter, make: () => ({ ...offer.plan, title }) });
    }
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

export interface Refused {
  id: string;
  reason: string;
  cause: Cause;
}

/** With `ifPossible`, one that cannot stays pending; otherwise it is refused. */
export async function applyAgentProposals(
  tx: Db,
  novel: Novel,
  rows: ProposalRow[],
  ifPossible: boolean,
): Promise<{ taken: ProposalRow[]; refused: Refused[] }> {
  const [taken, refused]: [ProposalRow[], Refused[]] = [[], []];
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
          `Proposal ${row.id} (${gistOfAgentProposal(row.change)}) cannot be accepted. ${error.message}`,
        );
      refused.push({ id: row.id, reason: error.message, cause: { ...error.values, code: error.code } });
    }
    Object.assign(novel, await getNovel(tx, novel.id));
  }
  await setStatus(
    tx,
    novel.id,
    taken.map(({ id }) => id),
    "accepted",
  );
  return { taken, refused };
}
