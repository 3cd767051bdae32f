import { listStoryEvents } from "../../db/bible/bible.js";
import { listHandoffs } from "../../db/calls/handoffs.js";
import { listChapterHeads } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { listLog } from "../../db/novels/change-log.js";
import { bodiesOf, type DocumentKind, listDocuments, readFoundation } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { listCards, listSources } from "../../db/research/research.js";
import { findOpenCheckpoint } from "../../db/runs/checkpoints.js";
import type { Entity } from "../../domain/bible/bible.js";
import { usageOf } from "../../domain/calls/usage.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { statusOf } from "../../domain/novels/novel.js";
import { readBible, viewEvents } from "../bible/read-bible.js";
import { readAudit } from "../checks/audit.js";

const ALL = 1_000_000;

function described({ name, kind, aliases, description, card, steps, facts }: Entity): object {
  const dated = facts.map(({ attribute, value, since }) => `${attribute}: ${value} (${since})`);
  return { name, kind, aliases, description, ...card, steps, facts: dated };
}

/** All that stands behind a novel's text, by the file that it is to be shown in. */
export async function readWorkspace(tx: Db, novel: Novel): Promise<Record<string, unknown>> {
  const { id, title, author, phase, rehearsal, chaptersDone, chaptersPlanned, brief, craft } = novel;
  const moment = { novelId: id, asOf: chaptersDone };
  const documents = async (kind: DocumentKind): Promise<object[]> =>
    bodiesOf(await listDocuments(tx, id, kind, { from: 1, to: MAX_CHAPTERS }));
  const { charter, world, style, plot, anchor, listing } = await readFoundation(tx, id);
  const { entities, relationships, secrets, threads } = await readBible(tx, id, chaptersDone);
  const checkpoint = await findOpenCheckpoint(tx, id);
  const sources = new Map((await listSources(tx, id, ALL)).map((source) => [source.id, source.title]));
  const events = await viewEvents(tx, moment, await listStoryEvents(tx, moment, { limit: ALL }));
  const status = statusOf(novel.state, Boolean(checkpoint));

  return {
    "state/STATUS.yaml": {
      id,
      title,
      author,
      status,
      phase,
      rehearsal,
      chaptersDone,
      chaptersPlanned,
      checkpoint: checkpoint?.reason ?? null,
      usage: usageOf(novel, novel.currency),
    },
    "state/LOG.md": (await listLog(tx, id, ALL, {})).map(
      (line) => `${line.at.toISOString()} ${line.maker} ${line.action} ${line.kind} (${line.chapter}): ${line.gist}`,
    ),
    "state/MATERIAL_AUDIT.md": { premise: brief.premise, ...brief.material, givens: charter?.givens },
    "state/HANDOFF_QUEUE.yaml": (await listHandoffs(tx, id, ALL, {})).map(
      ({ agent, chapter, round, checks, note, at }) => ({
        agent,
        chapter,
        round,
        status: checks.every(({ passed }) => passed) ? "passed" : "blocked",
        checks: Object.fromEntries(checks.map(({ name, passed }) => [name, passed])),
        note,
        at,
      }),
    ),
    "bible/world.md": { ...world, entries: entities.filter(({ kind }) => kind !== "character").map(described) },
    "bible/rules.md": { ...charter, listing },
    "bible/style.md": { rules: style?.rules, anchor: anchor?.text, dials: craft.dials, openings: style?.openings },
    "bible/timeline.md": events.map(({ since, time, summary }) => `(${since}) ${time}: ${summary}`),
    "bible/summaries.md": await documents("chapter-summary"),
    "facts/research_cards.md": (await listCards(tx, id, ALL)).map(
      ({ claim, confidence, status: standing, sourceId, quote }) => ({
        claim,
        confidence,
        status: standing,
        source: sources.get(sourceId ?? ""),
        quote,
      }),
    ),
    "characters/profiles.md": entities.filter(({ kind }) => kind === "character").map(described),
    "characters/relationships.md": {
      relationships: relationships.map(({ from, to, nature, since }) => `${from} → ${to}: ${nature} (${since})`),
      secrets: secrets.map(({ name, truth, knownBy, keptFrom, madePublic }) => ({
        name,
        truth,
        knownBy: knownBy.map((one) => `${one.name} (${one.since})`),
        keptFrom: keptFrom.map((one) => `${one.name} (${one.since})`),
        publicSince: madePublic?.since,
      })),
    },
    "beats/structure.md": { ending: plot?.ending, volumes: plot?.volumes, outline: await documents("outline") },
    "beats/scenes.md": await documents("plan"),
    "continuity/checks.md": (await listChapterHeads(tx, id)).flatMap(({ number, findings }) =>
      findings.map(({ rule, severity, quote, message }) => ({ chapter: number, rule, severity, quote, message })),
    ),
    "continuity/threads.json": threads,
    "out/checklist.json": await readAudit(tx, novel),
  };
}
