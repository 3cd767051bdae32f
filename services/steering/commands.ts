import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import { type CommandRow, hasCommand, insertCommand, listCommands } from "../../db/runs/commands.js";
import { type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { Refusal } from "../../domain/refusal.js";
import { type Arrival, Command, CommandId, type ReceivedSignal } from "../../domain/runs/commands.js";
import { clip, storable } from "../../domain/text/strings.js";
import type { Models } from "../../settings/models.js";
import { tryProviderNow } from "../jobs/provider-wait.js";
import { changeNovel } from "../novels/change-novel.js";
import { readNovel } from "../novels/read-novel.js";
import { approve, override, type OverrideResult } from "./answer-checkpoint.js";
import { cancel, pause, resume } from "./run-state.js";

interface Received {
  id: string;
  command: Command;
  /** Set for a raw signal, which the workflow has already seen. */
  arrival?: Arrival;
}

async function apply(
  tx: Db,
  novel: Novel,
  { command, arrival }: Received,
  models: Models,
): Promise<OverrideResult | void> {
  switch (command.name) {
    case "approve":
      return approve(tx, novel, command.body, arrival);
    case "override":
      return override(tx, novel, command.body, arrival);
    case "pause":
      return pause(tx, novel);
    case "resume":
      return resume(tx, novel, command.body, models);
    case "retry":
      return tryProviderNow(tx, novel.id);
    case "cancel":
      return cancel(tx, novel);
  }
}

/**
 * Gives a command its effect and its place in the novel's sequence, in one transaction. Once that commits nothing can
 * lose or reorder it: the signal that follows only wakes the workflow. An id that is already known does nothing.
 */
export function applyCommand(
  db: Db,
  novelId: string,
  received: Received,
  models: Models,
): Promise<OverrideResult | void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const { id, command, arrival } = received;
    if (await hasCommand(tx, novelId, id)) return;
    const result = await apply(tx, novel, received, models);
    await insertCommand(tx, { novelId, id, ...command, dropped: null, signalled: arrival !== undefined });
    return result;
  });
}

/** Temporal cannot tell us who sent a signal, so one may not lift a limit, cut the book short, put filler into it or write as the author. */
function assertSafeAsSignal(command: Command): void {
  if (command.name === "approve" && typeof command.body.conception === "object")
    throw new Refusal(
      "invalid",
      "not-by-signal",
      "A signal may give `conception` only as a number. Send this over HTTP.",
    );
  const fields = ["budget", "chapters", "pace", "openEnded", "rehearsal"] as const;
  const field = command.name === "resume" && fields.find((one) => command.body[one] !== undefined);
  if (field)
    throw new Refusal(
      "invalid",
      "not-by-signal",
      `A signal may not set \`${field}\`. Send this resume over HTTP, or use \`longhand resume\`.`,
    );
}

const Payload = z.looseObject({ commandId: CommandId.optional() });

/** Obeys a signal. Returns why it was dropped, if it was: nobody waits for an answer, so that goes on record. */
export async function obeySignal(
  db: Db,
  novelId: string,
  signal: ReceivedSignal,
  models: Models,
): Promise<string | undefined> {
  const { name, arrival } = signal;
  let { id } = signal;
  try {
    const { commandId, ...body } = Payload.parse(signal.body ?? {});
    id = commandId ?? id;
    if (await hasCommand(db, novelId, id)) return undefined;
    const command = Command.parse({ name, body });
    assertSafeAsSignal(command);
    await applyCommand(db, novelId, { id, arrival, command }, models);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof z.ZodError)) throw error;
    const dropped = clip(
      storable(error instanceof Refusal ? error.message : `It is malformed. ${z.prettifyError(error)}`),
      1000,
    );
    // On record, it stays dropped when this batch is retried after later commands have changed the novel.
    await withNovel(db, novelId, async (tx) => {
      if (!(await hasCommand(tx, novelId, id)))
        await insertCommand(tx, { novelId, id, name, body: null, dropped, signalled: true });
    });
    return dropped;
  }
}

export function pageCommands(db: Db, novelId: string, { limit, after }: PageRequest): Promise<Page<CommandRow>> {
  return readNovel(db, novelId, (tx) => pageBySeq(limit, (most) => listCommands(tx, novelId, most, after)));
}

/** Puts an edit among the commands, so that the workflow is sure to be woken. Returns the command's id. */
export async function recordEdit(tx: Db, novelId: string, body: { route: string; chapter?: number }): Promise<string> {
  const id = randomUUID();
  await insertCommand(tx, { novelId, id, name: "edit", body, dropped: null, signalled: false });
  return id;
}
