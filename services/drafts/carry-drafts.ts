import { deleteDrafts } from "../../db/chapters/drafts.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import type { Offer } from "../../domain/chapters/authorship.js";
import type { Typing } from "../../domain/chapters/drafts.js";
import { Refusal } from "../../domain/refusal.js";
import { latestTyping, offersOf, targetAt, withoutDraft, writeDraft } from "./working-copy.js";

// A split or a join does to the drafts what it does to the versions, which leaves their author nothing to merge.

export interface Carried extends Pick<Typing, "title" | "text"> {
  offers: Offer[];
}

export function draftClashes(number: number): Refusal {
  return new Refusal(
    "conflict",
    { code: "draft-in-the-way", chapter: number },
    `The draft of chapter ${number} changes the same words as this, or as a newer version. Put it in the book or discard it first.`,
  );
}

/** Takes a chapter's draft away, for `putDraft` to put what is made of it. */
export async function takeDraft(tx: Db, novel: Novel, number: number): Promise<Carried | undefined> {
  const target = await targetAt(tx, novel, number);
  if (!target.draft) return undefined;
  const { title, text, clashes } = await latestTyping(tx, novel, target);
  if (clashes) throw draftClashes(number);
  const offers = await offersOf(tx, novel, target, text);
  await deleteDrafts(tx, [target.draft.id]);
  return { title, text, offers };
}

/** As if it had been typed on the chapter's current version. */
export async function putDraft(tx: Db, novel: Novel, number: number, draft: Carried): Promise<void> {
  const target = await withoutDraft(tx, await targetAt(tx, novel, number), "replaced");
  await writeDraft(tx, novel, target, { ...draft, baseVersion: target.current?.version ?? 0, writer: "reordering" });
}
