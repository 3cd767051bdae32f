import { findChapter } from "../db/chapters.js";
import { insertCommand } from "../db/commands.js";
import type { Db } from "../db/connect.js";
import { readFoundation } from "../db/documents.js";
import { raiseRevision, withNovel } from "../db/novels.js";
import { listPendingTakes } from "../db/takes.js";
import { type Entity, type EntityRequest, findNamed } from "../story/bible.js";
import { MAX_CHAPTERS } from "../story/brief.js";
import { Refusal } from "../story/refusal.js";
import { oneLine } from "../story/text.js";
import { addChapter } from "./commit.js";
import { addEntries, knownFrom } from "./entries.js";
import { readBible } from "./read-bible.js";
import { changeLength, changeNovel, discardTake } from "./status.js";

export interface ChapterEdit {
  text: string;
  title?: string;
  baseVersion: number;
}

/**
 * Saves the author's text as a chapter's new version, which stays unread until the archivist gets to it.
 * It is recorded as a command too, so that the workflow is sure to be woken.
 */
export function editChapter(
  db: Db,
  novelId: string,
  number: number,
  edit: ChapterEdit,
  commandId: string,
): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const next = novel.chaptersDone + 1;
    if (number > next) {
      throw new Refusal(
        "not-found",
        "chapter-not-found",
        `There is no chapter ${number}. The next that can be created is ${next}.`,
      );
    }
    const current = await findChapter(tx, novelId, number);
    const version = current?.version ?? 0;
    if (edit.baseVersion !== version) {
      const detail = `Chapter ${number} is at version ${version}, not ${edit.baseVersion}. Read it again and reapply the edit.`;
      throw new Refusal("conflict", "stale-version", detail);
    }

    for (const take of await listPendingTakes(tx, novelId)) {
      if (take.kind === "chapter" && take.chapter === number && take.status === "open") await discardTake(tx, take);
    }
    await changeLength(tx, novel, Math.max(novel.chaptersPlanned, number));
    await raiseRevision(tx, novel);
    const title = oneLine(edit.title ?? current?.title ?? "");
    await addChapter(tx, novel, {
      number,
      title,
      text: edit.text,
      author: "author",
      takeId: null,
      findings: [],
      extraction: null,
    });
    await insertCommand(tx, {
      novelId,
      id: commandId,
      name: "edit",
      body: { chapter: number },
      dropped: null,
      signalled: false,
    });
  });
}

export function addEntity(db: Db, novelId: string, request: EntityRequest): Promise<Entity | undefined> {
  return withNovel(db, novelId, async (tx, novel) => {
    const { name, aliases = [], facts = [] } = request;
    const known = knownFrom(await readBible(tx, novelId, MAX_CHAPTERS));
    for (const wanted of [name, ...aliases]) {
      const holder = findNamed(known.entities, wanted);
      if (holder)
        throw new Refusal(
          "conflict",
          "name-taken",
          `"${wanted}" already stands for ${holder.name}. Choose another name.`,
        );
    }

    await raiseRevision(tx, novel);
    const entries = { entities: [request], facts: facts.map((fact) => ({ ...fact, entity: name })) };
    await addEntries(tx, novel, known, { source: "author", since: 0, ...entries });
    const { cast } = await readFoundation(tx, novelId);
    return findNamed((await readBible(tx, novelId, MAX_CHAPTERS, cast)).entities, name);
  });
}
