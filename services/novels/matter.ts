import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { deleteEarlierVersions, findDocument, putDocument } from "../../db/novels/documents.js";
import { type Novel, raiseRevision, updateNovel, withNovel } from "../../db/novels/novels.js";
import { Material, materialText } from "../../domain/novels/brief.js";
import { Refusal } from "../../domain/refusal.js";
import { optionalText } from "../../domain/text/strings.js";
import { MATERIAL } from "./material.js";

const KEY = { kind: "matter", chapter: 0 } as const;
const Sides = z.object({ front: z.string(), back: z.string() });

export const Matter = Sides.extend({
  printed: Sides.describe("What exports print before the first chapter and after the last."),
}).describe("`front` and `back` are what an import kept aside. They are private: no export of the book prints them.");
export type Matter = z.infer<typeof Matter>;

const SideEdits = z.strictObject({ front: optionalText(500_000), back: optionalText(500_000) }).partial();
export const MatterEdit = SideEdits.extend({ printed: SideEdits.optional() }).describe('"" removes a text.');

export const MatterMove = z.strictObject({
  side: z.enum(["front", "back"]).optional().describe("Default: both."),
});

export async function readMatter(db: Db, novelId: string): Promise<Matter> {
  const stored = (await findDocument(db, novelId, KEY))?.body;
  return { front: "", back: "", printed: { front: "", back: "" }, ...stored };
}

export async function changeMatter(tx: Db, novel: Novel, edit: z.infer<typeof MatterEdit>): Promise<Matter> {
  const before = await readMatter(tx, novel.id);
  const matter = { ...before, ...edit, printed: { ...before.printed, ...edit.printed } };
  await putDocument(tx, novel, KEY, matter, BY_AUTHOR);
  // What the author removes must not travel on in an archive or a fork.
  await deleteEarlierVersions(tx, novel.id, KEY.kind);
  return matter;
}

export function editMatter(db: Db, novelId: string, edit: z.infer<typeof MatterEdit>): Promise<Matter> {
  return withNovel(db, novelId, (tx, novel) => changeMatter(tx, novel, edit));
}

/** Moves what was kept aside to the end of the author's notes, which the agents read. */
export function makeMaterial(db: Db, novelId: string, { side }: z.infer<typeof MatterMove>): Promise<Matter> {
  return withNovel(db, novelId, async (tx, novel) => {
    const sides = side ? [side] : MatterMove.shape.side.unwrap().options;
    const matter = await readMatter(tx, novelId);
    const moved = sides.map((one) => matter[one].trim()).filter(Boolean);
    if (moved.length === 0) throw new Refusal("conflict", "nothing-kept-aside", "Nothing is kept aside there.");
    const notes = [materialText(novel.brief, "notes") ?? [], moved].flat().join("\n\n");
    if (!Material.shape.notes.safeParse(notes).success) {
      const detail = `The notes would have ${notes.length} characters, which is more than they can hold. Shorten what is kept aside first. Nothing was changed.`;
      throw new Refusal("conflict", "material-too-long", detail);
    }
    await raiseRevision(tx, novel);
    const { secrets = [], steeredAt = null } = (await findDocument(tx, novelId, MATERIAL))?.body ?? {};
    await putDocument(tx, novel, MATERIAL, { secrets, steeredAt, former: novel.brief.material }, BY_AUTHOR);
    await updateNovel(tx, novel, { brief: { ...novel.brief, material: { ...novel.brief.material, notes } } });
    return changeMatter(tx, novel, Object.fromEntries(sides.map((one) => [one, ""])));
  });
}
