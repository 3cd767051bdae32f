import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { type Novel, updateNovel, withNovel } from "../../db/novels/novels.js";
import { OutsideAgents } from "../../domain/novels/brief.js";
import { authorText, oneLine } from "../../domain/text/strings.js";

export const Naming = z
  .strictObject({
    title: authorText(200),
    author: authorText(200).nullable(),
    blurb: authorText(5000).nullable(),
    outsideAgents: OutsideAgents,
  })
  .partial();

/** A title that the author gives goes into the brief, where no agent replaces it. */
export function nameNovel(db: Db, id: string, naming: z.infer<typeof Naming>): Promise<Novel> {
  return withNovel(db, id, async (tx, novel) => {
    const { author = novel.author, blurb = novel.blurb, outsideAgents = novel.outsideAgents } = naming;
    const title = naming.title && oneLine(naming.title);
    await updateNovel(tx, novel, {
      author: author && oneLine(author),
      blurb,
      hasOwnBlurb: naming.blurb === undefined ? novel.hasOwnBlurb : blurb !== null,
      outsideAgents,
      ...(title && { title, brief: { ...novel.brief, title } }),
    });
    return novel;
  });
}
