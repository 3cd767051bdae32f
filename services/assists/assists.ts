import type { Novel } from "../../db/novels/novels.js";
import type { AssistRequest } from "../../domain/assists/assist.js";
import { assertSelection } from "../../domain/assists/selection.js";
import { noChapter } from "../chapters/read-chapters.js";
import type { JobRequest } from "../jobs/jobs.js";
import { assertNotPutAway } from "../novels/locks.js";

export function describeAssist(novel: Novel, request: AssistRequest): JobRequest<"assist"> {
  assertNotPutAway(novel);
  if (request.chapter > novel.chaptersDone + 1) throw noChapter(novel, request.chapter);
  assertSelection(request);
  return { kind: "assist", input: request, steps: 1 };
}
