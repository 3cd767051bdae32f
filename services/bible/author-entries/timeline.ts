import { listRows } from "../../../db/bible/entries.js";
import type { StoryEvent, Thread } from "../../../domain/bible/bible.js";
import { gistOf } from "../../../domain/bible/changes.js";
import type {
  EventEdit,
  EventRequest,
  ThreadChangeRequest,
  ThreadEdit,
  ThreadRequest,
} from "../../../domain/bible/entry-requests.js";
import { idOfNamed } from "../../../domain/bible/ids.js";
import { MAX_CHAPTERS } from "../../../domain/chapter-number.js";
import { badField, badValue, Refusal } from "../../../domain/refusal.js";
import { clip, oneLine } from "../../../domain/text/strings.js";
import { readThreads, viewEvents } from "../read-bible.js";
import { addEntries, type BibleEdit, getRow, idsNamed, notFound, replaceEntry } from "./edit-entries.js";

export async function readEvent(editing: BibleEdit, id: string): Promise<StoryEvent> {
  const row = await getRow(editing, "storyEvents", id, "event");
  const [event] = await viewEvents(editing.tx, { novelId: editing.novel.id, asOf: MAX_CHAPTERS }, [row]);
  if (!event) throw notFound("event", id);
  return event;
}

/** The events of these keys, which must have happened by chapter `since`. */
async function eventIds({ tx, novel }: BibleEdit, path: string, keys: string[], since: number): Promise<string[]> {
  const ids = keys.map((key) => idOfNamed(novel.id, "event", key));
  const rows = await listRows(tx, novel.id, "storyEvents", ids);
  const unknown = keys.find((_, index) => !rows.some((row) => row.id === ids[index] && row.since <= since));
  if (unknown) throw badField(path, `no event has the key "${unknown}" by chapter ${since}`, "unknown-event");
  return ids;
}

/** An event whose key is known is not added again: the answer is then the first one. */
export async function addEvent(editing: BibleEdit, request: EventRequest): Promise<StoryEvent> {
  const { since, summary, key = `${since}:${clip(oneLine(summary), 180)}`, time = "", who = [], causes = [] } = request;
  await idsNamed(editing, "who", who);
  await eventIds(editing, "causes", causes, since);
  await addEntries(editing, [{ type: "event", ...request, key, time, who, causes }]);
  return readEvent(editing, idOfNamed(editing.novel.id, "event", key));
}

export async function editEvent(
  editing: BibleEdit,
  id: string,
  { who, causes, ...edit }: EventEdit,
): Promise<StoryEvent> {
  const row = await getRow(editing, "storyEvents", id, "event");
  const entityIds = who ? await idsNamed(editing, "who", who) : row.entityIds;
  const causeIds = causes ? await eventIds(editing, "causes", causes, row.since) : row.causeIds;
  if (causeIds.includes(id)) throw badField("causes", "an event cannot be its own cause");
  await replaceEntry(editing, "storyEvents", row, { ...edit, entityIds, causeIds, gist: edit.summary ?? row.summary });
  return readEvent(editing, id);
}

export async function readThread({ tx, novel }: BibleEdit, id: string): Promise<Thread> {
  const [thread] = await readThreads(tx, { novelId: novel.id, asOf: MAX_CHAPTERS }, [id]);
  if (!thread) throw notFound("thread", id);
  return thread;
}

function assertWindow({ dueFrom, dueBy }: ThreadEdit): void {
  if (dueFrom && dueBy && dueFrom > dueBy)
    throw badValue("dueFrom", `${dueFrom} is after dueBy, which is ${dueBy}`, { code: "out-of-order" });
}

export async function addThread(editing: BibleEdit, { planted, ...thread }: ThreadRequest): Promise<Thread> {
  const { name, setup } = thread;
  const id = idOfNamed(editing.novel.id, "thread", name);
  assertWindow(thread);
  if ((await listRows(editing.tx, editing.novel.id, "threads", [id])).length > 0)
    throw new Refusal(
      "conflict",
      { code: "name-taken", name },
      `There is a thread "${name}" already, with the id ${id}. Edit it, or choose another name.`,
    );
  await addEntries(editing, [
    { type: "thread", ...thread, since: 0 },
    ...(planted ? [{ type: "thread-change" as const, name, status: "planted" as const, note: setup, ...planted }] : []),
  ]);
  return readThread(editing, id);
}

export async function editThread(editing: BibleEdit, id: string, edit: ThreadEdit): Promise<Thread> {
  const row = await getRow(editing, "threads", id, "thread");
  // A due date that is brought forward takes the start of its window along.
  const dueFrom = row.dueFrom && edit.dueBy ? Math.min(row.dueFrom, edit.dueBy) : row.dueFrom;
  const edited = { ...row, dueFrom, ...edit };
  assertWindow(edited);
  await replaceEntry(editing, "threads", row, {
    ...edited,
    gist: gistOf({ type: "thread", name: row.name, setup: edited.setup }),
  });
  return readThread(editing, id);
}

export async function changeThread(editing: BibleEdit, id: string, change: ThreadChangeRequest): Promise<Thread> {
  const { name, since } = await getRow(editing, "threads", id, "thread");
  if (change.since < since)
    throw badValue("since", `must be at least ${since}, when the thread came into the story`, { code: "too-early" });
  if (change.event) await eventIds(editing, "event", [change.event], change.since);
  await addEntries(editing, [{ type: "thread-change", name, note: "", ...change }]);
  return readThread(editing, id);
}
