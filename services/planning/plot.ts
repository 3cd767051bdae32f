import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { readFoundation } from "../../db/novels/documents.js";
import type { Plot } from "../../domain/planning/plot.js";
import { badField } from "../../domain/refusal.js";
import { authorText } from "../../domain/text/strings.js";
import { editDocument } from "./edit-document.js";
import { noDocument } from "./read-document.js";

export const PlotEdit = z.strictObject({
  ending: authorText(5000).optional(),
  volumes: z
    .array(
      z.strictObject({
        number: z.int().min(1).describe("Its place in the plot's volumes, from 1."),
        title: authorText(200).optional(),
        summary: authorText(5000).optional(),
      }),
    )
    .max(50)
    .optional(),
});

function editedPlot(plot: Plot | undefined, { ending, volumes = [] }: z.infer<typeof PlotEdit>): Plot {
  if (!plot) throw noDocument({ kind: "plot", chapter: 0 });
  if (volumes.some(({ number }) => number > plot.volumes.length))
    throw badField("volumes", `the plot has ${plot.volumes.length}`);
  return {
    ...plot,
    ending: ending ?? plot.ending,
    volumes: plot.volumes.map((volume, index) => {
      const { title = volume.title, summary = volume.summary } =
        volumes.findLast(({ number }) => number === index + 1) ?? {};
      return { ...volume, title, summary };
    }),
  };
}

export async function readPlot(db: Db, { id }: { id: string }): Promise<Plot | undefined> {
  return (await readFoundation(db, id)).plot;
}

export async function editPlot(db: Db, novelId: string, edit: z.infer<typeof PlotEdit>): Promise<Plot> {
  const make = async (): Promise<Plot> => editedPlot(await readPlot(db, { id: novelId }), edit);
  return (await editDocument(db, novelId, { kind: "plot", chapter: 0, make })).body;
}
