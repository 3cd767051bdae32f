import type { Db } from "../../db/connect.js";
import { bodiesOf, findDocument, listDocuments, listRevisedSummaries } from "../../db/documents.js";
import { ARC_CHAPTERS, arcAt, type Plot, VOLUME_CHAPTERS } from "../../story/plot.js";
import type { Summary } from "../../story/summaries.js";

type Dated = Summary & { chapter: number };

const MOST = { revised: 8, arcs: 50, volumes: 24 };

/** Each list is oldest first. */
export interface StorySummaries {
  rolling: Dated | undefined;
  /** Earlier chapters that have changed since the rolling summary was made. */
  revised: Dated[];
  recent: Dated[];
  /** The arcs since the last volume. */
  arcs: Dated[];
  volumes: Dated[];
}

/** Only those who plan or sum up look back over arcs and volumes. */
export async function loadSummaries(
  db: Db,
  novelId: string,
  asOf: number,
  looksBack: boolean,
): Promise<StorySummaries> {
  const upTo = { from: 1, to: asOf };
  const [[rolling], recent, volumes] = await Promise.all([
    listDocuments(db, novelId, "rolling-summary", { ...upTo, last: 1 }),
    listDocuments(db, novelId, "chapter-summary", { ...upTo, last: looksBack ? ARC_CHAPTERS + 2 : 2 }),
    looksBack ? listDocuments(db, novelId, "volume-summary", { ...upTo, last: MOST.volumes }) : [],
  ]);
  const [revised, arcs] = await Promise.all([
    rolling ? listRevisedSummaries(db, rolling, MOST.revised) : [],
    looksBack
      ? listDocuments(db, novelId, "arc-summary", {
          from: (volumes.at(-1)?.chapter ?? 0) + 1,
          to: asOf,
          last: MOST.arcs,
        })
      : [],
  ]);
  return {
    rolling: rolling && bodiesOf([rolling])[0],
    revised: bodiesOf(revised),
    recent: bodiesOf(recent),
    arcs: bodiesOf(arcs),
    volumes: bodiesOf(volumes),
  };
}

/** Where the arc and the volume began that a chapter closes, if it closes any. */
export interface Closing {
  arc?: number;
  volume?: number;
}

/** Chapters that no plot covers, as in a book written by hand, are summed up in tens and forties. */
export async function closingAt(
  db: Db,
  novelId: string,
  chapter: number,
  plot: Plot | undefined,
  { arcs, volumes }: StorySummaries,
): Promise<Closing> {
  const volume = (volumes.at(-1)?.chapter ?? 0) + 1;
  const arc = Math.max((arcs.at(-1)?.chapter ?? 0) + 1, volume);
  const has = async (kind: "chapter-summary" | "arc-summary" | "volume-summary"): Promise<boolean> =>
    (await findDocument(db, novelId, { kind, chapter })) !== undefined;
  // A chapter that is read again closes what it closed before, whatever has become of the plot.
  if (await has("chapter-summary"))
    return { ...((await has("arc-summary")) && { arc }), ...((await has("volume-summary")) && { volume }) };

  const plotted = arcAt(plot, chapter);
  if (chapter - arc + 1 < ARC_CHAPTERS + (plotted ? 2 : 0) && plotted?.to !== chapter) return {};
  const closesVolume = plotted
    ? plot?.volumes.some(({ to }) => to === chapter)
    : chapter - volume + 1 >= VOLUME_CHAPTERS;
  return closesVolume ? { arc, volume } : { arc };
}
