import {
  type AsOfChapter,
  listLatestEvents,
  listLiveThreadIds,
  listNamesBy,
  listStandingIds,
  listStoryEvents,
  readLastSeen,
} from "../../db/bible/bible.js";
import type { Row } from "../../db/bible/entries.js";
import { findEarlierPlace } from "../../db/chapters/earlier-chapters.js";
import type { Db } from "../../db/connect.js";
import { listPassages, type Memory } from "../../db/context/memories.js";
import type { Novel } from "../../db/novels/novels.js";
import type { Take } from "../../db/runs/takes.js";
import { type Bible, findNamed, type Thread } from "../../domain/bible/bible.js";
import type { Calendar, DayAt } from "../../domain/bible/calendar.js";
import { idOfNamed, keyOf } from "../../domain/bible/ids.js";
import { isOpen } from "../../domain/bible/threads.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { windowStart } from "../../domain/context/window.js";
import type { EarlierBooks } from "../../domain/novels/series.js";
import type { ChapterOutline } from "../../domain/planning/outline.js";
import type { Work } from "../../domain/runs/documents.js";
import type { Override } from "../../domain/runs/overrides.js";
import { overlap, termsOf } from "../../domain/text/terms.js";
import { readEntities, readThreads } from "../bible/read-bible.js";
import { readCalendar } from "../bible/read-calendar.js";

const MOST = { standing: 40, recent: 24, named: 120, threads: 24, events: 16, times: 2 };
const RECENT_CHAPTERS = 10;

/** The part of the bible that bears on one chapter. */
export interface Slice {
  bible: Bible;
  /** With the times of the last few chapters. */
  calendar: Calendar & { dayAt: DayAt };
  /** The rules that are among the shared constants. They change only when the window moves, or the author adds one. */
  sharedRules: Set<string>;
  /** The last chapter that recorded anything of an entity, if that was lately. */
  lastSeen: Map<string, number>;
  /** The latest events and those that the plan cites, newest first. */
  events: Pick<Row<"storyEvents">, "id" | "key" | "summary" | "time" | "since" | "source">[];
  /** Where each thread that is paid off or due here was planted, by its id. */
  plantings: Map<string, Memory>;
}

interface Concern {
  asOf: number;
  take: Pick<Take, "kind" | "chapter" | "through">;
  end: number | null;
  work: Partial<Work>;
  world: Work["world"] | undefined;
  outline: ChapterOutline | undefined;
  overrides: Override[];
  focus: string;
  text: string;
  reads: string[];
  earlierBooks?: EarlierBooks;
}

/** The entities that a text may name, and those of some given names. `findMentions` settles which it does name. */
export async function findEntityIds(db: Db, moment: AsOfChapter, text: string, names: string[]): Promise<string[]> {
  const [given, leading] = await Promise.all([
    listNamesBy(db, moment, "key", names.map(keyOf)),
    listNamesBy(db, moment, "lead", termsOf(text)),
  ]);
  const lower = text.toLowerCase();
  const isWhole = ({ name }: Row<"names">): number => Number(lower.includes(name.toLowerCase()));
  const likeliest = leading.toSorted((a, b) => isWhole(b) - isWhole(a) || b.since - a.since).slice(0, MOST.named);
  return [...given, ...likeliest].map(({ entityId }) => entityId);
}

async function loadPeople(
  db: Db,
  moment: AsOfChapter,
  { work, world, overrides, focus, text, take, reads, earlierBooks }: Concern,
): Promise<Pick<Slice, "lastSeen" | "sharedRules"> & Omit<Bible, "asOf" | "threads">> {
  const names = [
    ...[work.plan?.cast ?? [], world?.geography ?? [], world?.factions ?? []].flat().map(({ name }) => name),
    ...(moment.asOf < RECENT_CHAPTERS && reads.includes("roster") ? (earlierBooks?.people ?? []) : []),
    ...overrides.flatMap(({ character, forbid }) => [character ?? [], forbid].flat()),
  ];
  const [named, standing, settled, lastSeen] = await Promise.all([
    findEntityIds(db, moment, `${focus}\n${text}`, names),
    // Only those who choose a cast need to see people whom nothing has named yet.
    listStandingIds(db, moment, MOST.standing, reads.includes("roster") || take.kind === "foundation"),
    reads.includes("window")
      ? listStandingIds(db, { ...moment, asOf: windowStart(moment.asOf) - 1 }, MOST.standing, false)
      : [],
    readLastSeen(db, moment.novelId, { from: Math.max(1, moment.asOf - RECENT_CHAPTERS + 1), to: moment.asOf }),
  ]);
  const recent = [...lastSeen]
    .sort(([a, first], [b, second]) => second - first || a.localeCompare(b))
    .slice(0, MOST.recent);
  const read = await readEntities(db, moment, [...named, ...standing, ...settled, ...recent.map(([id]) => id)], {
    withViewpoints: true,
  });
  const entities = read.entities.filter(({ source }) => take.kind !== "foundation" || source !== "foundation");
  const authors = entities.filter(({ id, source }) => source === "author" && standing.includes(id)).map(({ id }) => id);
  return { ...read, entities, lastSeen, sharedRules: new Set([...settled, ...authors]) };
}

async function loadThreads(db: Db, moment: AsOfChapter, { take, end, work, outline }: Concern): Promise<Thread[]> {
  const { plant = [], resolve = [] } = work.plan ?? {};
  const named = [...plant, ...resolve, ...(outline?.resolve ?? [])].map((name) =>
    idOfNamed(moment.novelId, "thread", name),
  );
  // The end of the book must answer for every thread.
  const live = await listLiveThreadIds(db, moment, take.through, take.through === end ? MAX_CHAPTERS : MOST.threads);
  const threads = await readThreads(db, moment, [...named, ...live]);
  return take.kind === "foundation" ? threads.filter((thread) => isOpen(thread) || !thread.plantIn) : threads;
}

async function loadEvents(db: Db, moment: AsOfChapter, causes: string[]): Promise<Slice["events"]> {
  const latest = await listLatestEvents(db, moment, MOST.events);
  const ids = causes
    .map((key) => idOfNamed(moment.novelId, "event", key))
    .filter((id) => !latest.some((event) => event.id === id));
  return ids.length > 0 ? [...latest, ...(await listStoryEvents(db, moment, { ids, limit: ids.length }))] : latest;
}

async function loadPlantings(
  db: Db,
  moment: AsOfChapter,
  threads: Thread[],
  { work, take }: Concern,
): Promise<Slice["plantings"]> {
  const paid = (work.plan?.resolve ?? []).map((name) => findNamed(threads, name));
  const plantings = threads
    .filter((thread) => paid.includes(thread) || (isOpen(thread) && (thread.dueBy ?? Infinity) <= take.chapter))
    .flatMap(({ id, setup, history }) =>
      history
        .filter(({ status }) => status === "planted")
        .slice(0, 1)
        .map(({ since, quote }) => ({ id, since, words: quote ?? setup })),
    );
  if (plantings.length === 0) return new Map();
  // A thread from an earlier book is dated to before this one, so its chapter is found by its words.
  for (const planting of plantings.filter(({ since }) => since === 0))
    planting.since = (await findEarlierPlace(db, moment.novelId, planting.words)) ?? 0;
  const passages = await listPassages(
    db,
    moment.novelId,
    plantings.map(({ since }) => since),
  );
  return new Map(
    plantings.flatMap(({ id, since, words }) => {
      const own = passages.filter(({ chapter }) => chapter === since);
      const fit = ({ text }: Memory): number => overlap(words, new Set(termsOf(text)));
      const best =
        own.find(({ text }) => text.includes(words)) ??
        own.map((passage) => ({ passage, fit: fit(passage) })).sort((a, b) => b.fit - a.fit)[0]?.passage;
      return best ? [[id, best] as const] : [];
    }),
  );
}

export async function loadSlice(db: Db, novel: Novel, concern: Concern): Promise<Slice> {
  const { asOf, work } = concern;
  const moment = { novelId: novel.id, asOf };
  const reads = (...layers: string[]): boolean => layers.some((layer) => concern.reads.includes(layer));
  const nobody = {
    entities: [],
    relationships: [],
    secrets: [],
    lastSeen: new Map<string, number>(),
    sharedRules: new Set<string>(),
  };
  const [{ lastSeen, sharedRules, ...people }, threads, events, calendar] = await Promise.all([
    reads("cast", "roster", "known", "things", "world", "mains", "names", "aims")
      ? loadPeople(db, moment, concern)
      : nobody,
    reads("threads", "due", "watch", "plan") || (concern.earlierBooks && reads("sequel"))
      ? loadThreads(db, moment, concern)
      : [],
    reads("timeline", "recall") && (work.plan || reads("timeline"))
      ? loadEvents(db, moment, work.plan?.causes ?? [])
      : [],
    reads("calendar", "cast", "roster", "known", "things")
      ? readCalendar(db, moment, asOf - MOST.times + 1)
      : { asOf, start: null, today: 1, times: [], appointments: [], dayAt: () => 1 },
  ]);
  const plantings = reads("due") ? await loadPlantings(db, moment, threads, concern) : new Map<string, Memory>();
  return { bible: { asOf, ...people, threads }, calendar, lastSeen, sharedRules, events, plantings };
}
