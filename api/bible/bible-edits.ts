import { z } from "zod";
import type { EntryTable } from "../../db/bible/entries.js";
import { Entity, Fact, Relationship, Secret, StoryEvent, Thread } from "../../domain/bible/bible.js";
import { Calendar } from "../../domain/bible/calendar.js";
import * as requests from "../../domain/bible/entry-requests.js";
import { setAppointment, setTime } from "../../services/bible/author-entries/calendar.js";
import { deleteEntry, editBible, type BibleEdit } from "../../services/bible/author-entries/edit-entries.js";
import {
  addAlias,
  addEntity,
  addFact,
  deleteAlias,
  deleteEntity,
  editEntity,
  mergeEntities,
  getEntity,
} from "../../services/bible/author-entries/entities.js";
import { addRelationship, addSecret, deleteSecret } from "../../services/bible/author-entries/relationships.js";
import {
  addEvent,
  addThread,
  changeThread,
  editEvent,
  editThread,
  readEvent,
  readThread,
} from "../../services/bible/author-entries/timeline.js";
import { readEntriesById } from "../../services/bible/read-entries-by-id.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import { EntryParams, NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";

const strike =
  (table: EntryTable, what: string) =>
  (editing: BibleEdit, id: string): Promise<void> =>
    deleteEntry(editing, table, id, what);

const DELETIONS: [path: string, summary: string, remove: (editing: BibleEdit, id: string) => Promise<void>][] = [
  ["entities", "an entity, with its names and facts", deleteEntity],
  ["aliases", "an alias", deleteAlias],
  ["merges", "a merge, which parts the two entities again", strike("merges", "merge")],
  [
    "facts",
    "a fact, a relationship, an entry of the calendar, or someone's knowledge of a secret",
    strike("facts", "fact"),
  ],
  ["secrets", "a secret", deleteSecret],
  ["timeline", "an event", strike("storyEvents", "event")],
  ["threads", "a thread, with its history", strike("threads", "thread")],
  ["thread-changes", "one step of a thread's history", strike("threadChanges", "thread-change")],
];

const readEntries = ({ tx, novel }: BibleEdit, _id: string, base: object): Promise<object> =>
  readEntriesById(tx, novel.id, base);

export function bibleEditRoutes(app: App, { db }: ApiDeps): void {
  function route<Body>(
    [method, path]: ["POST" | "PATCH" | "DELETE", string],
    summary: string,
    shapes: [body: z.ZodType<Body>, reply: z.ZodType] | [],
    edit: (editing: BibleEdit, body: Body, entryId: string) => Promise<unknown>,
    read?: (editing: BibleEdit, entryId: string, base: object) => Promise<unknown>,
  ): void {
    const status = { POST: 201, PATCH: 200, DELETE: 204 }[method];
    const [body, response = z.null()] = shapes;
    const params = path.includes(":entryId") ? EntryParams : NovelParams;
    const responses: Record<string, unknown> = { [status]: response, ...PROBLEMS };
    app.route({
      method,
      url: `/novels/:id/${path}`,
      config: {
        stored: read && ((tx, novel, { entryId }: { entryId: string }, base) => read({ tx, novel }, entryId, base)),
      },
      schema: {
        summary,
        params,
        headers: WriteHeaders,
        ...(body && { body }),
        response: responses,
      },
      async handler(request, reply) {
        const { id, entryId } = request.params as z.infer<typeof EntryParams>;
        const result = await idempotent(
          db,
          request,
          async (tx) => (await editBible(tx, id, (editing) => edit(editing, request.body as Body, entryId))) ?? null,
        );
        return reply.code(status).send(result);
      },
    });
  }

  route(["POST", "entities"], "Add an entity", [requests.EntityRequest, Entity], addEntity);
  route(
    ["PATCH", "entities/:entryId"],
    "Edit an entity or its card",
    [requests.EntityEdit, Entity],
    (editing, body, id) => editEntity(editing, id, body),
    getEntity,
  );
  route(["POST", "entities/:entryId/aliases"], "Add an alias", [requests.AliasRequest, Entity], (editing, body, id) =>
    addAlias(editing, id, body),
  );
  route(
    ["POST", "entities/:entryId/facts"],
    "Add a fact, which outranks the archivist's of that chapter",
    [requests.FactRequest, Fact],
    (editing, body, id) => addFact(editing, id, body),
    readEntries,
  );
  route(["POST", "merges"], "Make two entities one, from a chapter on", [requests.MergeRequest, Entity], mergeEntities);
  route(
    ["POST", "relationships"],
    "Say how two people stand",
    [requests.RelationshipRequest, Relationship],
    addRelationship,
    readEntries,
  );
  route(
    ["POST", "secrets"],
    "Add a secret, say who knows it or does not, or make it public",
    [requests.SecretRequest, Secret],
    addSecret,
    readEntries,
  );
  route(
    ["POST", "calendar"],
    "Say when in the story a chapter ends",
    [requests.TimeRequest, Calendar],
    setTime,
    readEntries,
  );
  route(
    ["POST", "appointments"],
    "Make, move or end an appointment",
    [requests.AppointmentRequest, Calendar],
    setAppointment,
    readEntries,
  );
  route(["POST", "timeline"], "Add an event, unless its key is known", [requests.EventRequest, StoryEvent], addEvent);
  route(
    ["PATCH", "timeline/:entryId"],
    "Edit an event",
    [requests.EventEdit, StoryEvent],
    (editing, body, id) => editEvent(editing, id, body),
    readEvent,
  );
  route(["POST", "threads"], "Add a thread", [requests.ThreadRequest, Thread], addThread);
  route(
    ["PATCH", "threads/:entryId"],
    "Edit a thread or its due window",
    [requests.ThreadEdit, Thread],
    (editing, body, id) => editThread(editing, id, body),
    readThread,
  );
  route(
    ["POST", "threads/:entryId/changes"],
    "Plant, advance, resolve or drop a thread",
    [requests.ThreadChangeRequest, Thread],
    (editing, body, id) => changeThread(editing, id, body),
  );
  for (const [path, what, remove] of DELETIONS)
    route(["DELETE", `${path}/:entryId`], `Delete ${what}`, [], (editing, _body, id) => remove(editing, id));
}
