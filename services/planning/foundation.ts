import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { bodiesOf, findDocument, listDocuments, readFoundation } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { mapPage, type Page, type PageRequest } from "../../domain/page.js";
import { conceptionOf } from "../../domain/planning/charter-edits.js";
import { Weighed } from "../../domain/planning/conception.js";
import type { Development } from "../../domain/planning/development.js";
import { Cast, Charter, Listing, Style, World } from "../../domain/planning/foundation.js";
import { ChapterOutline } from "../../domain/planning/outline.js";
import { Plot } from "../../domain/planning/plot.js";
import { pageDocumentVersions, Versioned, viewVersion } from "./read-document.js";

const ConceptionView = conceptionOf(z.string());

export const DevelopmentView = z
  .object({
    conceptions: z.array(
      z.object({
        number: z.int(),
        title: z.string(),
        ...ConceptionView.shape,
        critic: Weighed.optional(),
      }),
    ),
    chosen: z.int().nullable().describe("The critic's first choice. Null if the critic is switched off."),
    advice: z.string().describe("The critic's, on its choice."),
    picked: z.int().nullable().describe("The one that the author took by its number."),
  })
  .meta({ id: "Development", description: "The conceptions that were offered. They give the book's secrets away." });

export function viewDevelopment({ conceptions, choice, picked }: Development): z.infer<typeof DevelopmentView> {
  return {
    conceptions: conceptions.map((one, index) => ({ ...one, number: index + 1, critic: choice?.weighed[index] })),
    chosen: choice?.shortlist[0]?.number ?? null,
    advice: choice?.shortlist[0]?.advice ?? "",
    picked: picked ?? null,
  };
}

const OwnCharterView = z
  .object({
    ...Charter.omit({ title: true }).shape,
    givens: z.array(z.string()),
    bannedWords: z.array(z.string()),
    conception: ConceptionView.partial(),
  })
  .partial()
  .meta({ id: "OwnCharter", description: "What the author has set in the charter, which no redo replaces." });

export const FoundationView = z.object({
  version: z.int().describe("It rises with each of the author's edits. Send it as `baseVersion`."),
  premise: z.string(),
  charter: Charter.extend({
    conception: ConceptionView.optional().describe("It gives the book's secrets away."),
  }).optional(),
  own: OwnCharterView,
  development: DevelopmentView.optional(),
  treatment: z.string().optional().describe("The whole book in prose, from which the rest was first filled in."),
  world: World.optional(),
  cast: Cast.optional(),
  style: Style.optional(),
  plot: Plot.optional(),
  listing: Listing.optional(),
  outline: z.array(ChapterOutline.extend({ chapter: z.int() })),
});
export type FoundationView = z.infer<typeof FoundationView>;

export async function viewFoundation(db: Db, { id, brief }: Novel): Promise<FoundationView> {
  const edits = await findDocument(db, id, { kind: "charter-edits", chapter: 0 });
  const development = await findDocument(db, id, { kind: "development", chapter: 0 });
  const treatment = await findDocument(db, id, { kind: "treatment", chapter: 0 });
  return {
    ...(await readFoundation(db, id)),
    version: edits?.version ?? 0,
    premise: brief.premise,
    own: edits?.body.charter ?? {},
    development: development && viewDevelopment(development.body),
    treatment: treatment?.body.text,
    outline: bodiesOf(await listDocuments(db, id, "outline", { from: 1, to: MAX_CHAPTERS })).map(
      ({ followed: _followed, ...outline }) => outline,
    ),
  };
}

export const FoundationVersion = Versioned.extend({
  own: OwnCharterView,
  formerPremise: z.string().optional().describe("The premise that this edit replaced."),
});

export async function pageFoundationVersions(
  db: Db,
  novelId: string,
  page: PageRequest,
): Promise<Page<z.infer<typeof FoundationVersion>>> {
  return mapPage(await pageDocumentVersions(db, novelId, { kind: "charter-edits", chapter: 0 }, page), (document) => ({
    ...viewVersion(document),
    own: document.body.charter,
    formerPremise: document.body.formerPremise,
  }));
}
