import { listDeletedSummaries } from "../../db/chapters/order.js";
import type { Db } from "../../db/connect.js";
import {
  bodiesOf,
  findDocument,
  listDocuments,
  listRevisedSummaries,
  type Range,
  type Ranges,
} from "../../db/novels/documents.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import type { Summary } from "../../domain/chapters/summaries.js";
import { arcAt, LONGEST_ARC } from "../../domain/planning/arc.js";
import { ARC_CHAPTERS, VOLUME_CHAPTERS } from "../../domain/planning/plot.js";
import type { Foundation } from "../../domain/runs/documents.js";

type Dated = Summary & { chapter: number };

const MOST = { revised: 8, arcs: 12, volumes: 24 };

/** Each list is oldest first. */
export interface StorySummaries {
  rolling: Dated | undefined;
  /** Earlier chapters that have changed since the rolling summary was made. */
  revised: Dated[];
  /** What the rolling summary tells of chapters that have since been deleted. */
  deleted: string[];
  recent: Dated[];
  /** The latest arcs since the last volume. */
  arcs: Dated[];
  volumes: Dated[];
}

/** Only those who plan or sum up look back over arcs and volumes. */
export function summaryRanges(asOf: number, looksBack: boolean): Range[] {
  const upTo = { from: 1, to: asOf };
  return [
    { ...upTo, kind: "rolling-summary", last: 1 },
    { ...upTo, kind: "chapter-summary", last: looksBack ? LONGEST_ARC : 2 },
    { ...upTo, kind: "arc-summary", last: looksBack ? MOST.arcs : 0 },
    { ...upTo, kind: "volume-summary", last: looksBack ? MOST.volumes : 0 },
  ];
}

export async function summariesIn(db: Db, ranges: Ranges): Promise<StorySummaries> {
  const [rolling] = ranges("rolling-summary");
  const volumes = bodiesOf(ranges("volume-summary"));
  return {
    rolling: rolling && bodiesOf([rolling])[0],
    revised: bodiesOf(rolling ? await listRevisedSummaries(db, rolling, MOST.revised) : []),
    deleted: rolling ? await listDeletedSummaries(db, rolling, MOST.revised) : [],
    recent: bodiesOf(ranges("chapter-summary")),
    arcs: bodiesOf(ranges("arc-summary")).filter(({ chapter }) => chapter > (volumes.at(-1)?.chapter ?? 0)),
    volumes,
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
  { plot, currentArc }: Foundation,
  { arcs, volumes }: StorySummaries,
): Promise<Closing> {
  const volume = (volumes.at(-1)?.chapter ?? 0) + 1;
  const arc = Math.max((arcs.at(-1)?.chapter ?? 0) + 1, volume);
  const has = async (kind: "chapter-summary" | "arc-summary" | "volume-summary"): Promise<boolean> =>
    (await findDocument(db, novelId, { kind, chapter })) !== undefined;
  // A chapter that is read again, or inserted, closes what ends there already, whatever has become of the plot.
  const [later] = await listDocuments(db, novelId, "arc-summary", { from: chapter, to: MAX_CHAPTERS, first: 1 });
  if (later || (await has("chapter-summary")))
    return { ...((await has("arc-summary")) && { arc }), ...((await has("volume-summary")) && { volume }) };

  const plotted = arcAt({ plot, currentArc }, chapter);
  // Chapters that were inserted or deleted can leave a volume's end within an arc.
  const endsVolume = plot?.volumes.some(({ to }) => to === chapter);
  if (chapter - arc + 1 < (plotted ? LONGEST_ARC : ARC_CHAPTERS) && plotted?.to !== chapter && !endsVolume) return {};
  const closesVolume = plotted ? endsVolume : chapter - volume + 1 >= VOLUME_CHAPTERS;
  return closesVolume ? { arc, volume } : { arc };
}
