// Names for the replies that the studio and the command line pass around.
import type { Item, Query, Reply } from "./api.js";
import type { components } from "./schema.d.js";

type Schemas = components["schemas"];

export type ArcView = Schemas["Arc"];
export type Board = Schemas["Board"];
export type CallView = Schemas["Call"];
export type Chapter = Schemas["Chapter"];
export type ChapterHead = Item<"/novels/{id}/chapters">;
export type CheckpointView = Reply<"get", "/novels/{id}/checkpoint">;
export type ComparisonEstimate = Schemas["ComparisonEstimate"];
export type Contents = Reply<"get", "/novels/{id}/contents">;
export type Contradiction = Schemas["Contradiction"];
export type Decided = Reply<"post", "/novels/{id}/proposals/decisions">;
export type DeletedChapterView = Reply<"get", "/novels/{id}/deleted-chapters">["items"][number];
export type DevelopmentView = Schemas["Development"];
export type DraftView = Reply<"get", "/novels/{id}/draft">;
export type ExportFormat = NonNullable<Query<"get", "/novels/{id}/export">["format"]>;
export type FindingView = Schemas["ChapterFinding"];
export type FollowedEvent = Reply<"get", "/events">;
export type FoundationView = Reply<"get", "/novels/{id}/foundation">;
export type ImpactView = Schemas["Impact"];
export type Imported = Schemas["Import"];
export type Investigation = Schemas["Investigation"];
export type JobView = Schemas["Job"];
export type MaterialView = Schemas["Material"];
export type ModelsView = Reply<"get", "/models">;
export type NovelEvent = Reply<"get", "/novels/{id}/events">;
export type NovelView = Schemas["Novel"];
export type OutlineView = Schemas["Outline"];
export type OverrideView = Item<"/novels/{id}/overrides">;
export type Problem = Schemas["Problem"];
export type RenameView = Reply<"post", "/novels/{id}/rename">;
export type Scouted = Reply<"post", "/rankings">;
export type StyleView = Reply<"get", "/novels/{id}/style">;
export type UsageView = Reply<"get", "/novels/{id}/usage">;
