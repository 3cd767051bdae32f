import type { Adjustments, Quirks } from "../../domain/calls/journal.js";
import type { Diagnosis } from "../faults/classify.js";
import type { Received } from "../transport/chunks.js";
import { cacheLesson } from "./cache.js";
import type { Prepared } from "./request.js";
import { schemaLesson } from "./response-format.js";

/** What an attempt has shown about its model that is not remembered yet. `tried` is what it did without on a guess. */
export function lessonsFrom(sent: Prepared, tried: Adjustments, received: Received, diagnosis: Diagnosis): Quirks {
  const isCompleted = diagnosis.outcome === "completed";
  const {
    withoutThisSchema: _schema,
    tokenLimit: _limit,
    tokensPerEstimate: _count,
    tooLong: _size,
    cannotShrink: _least,
    ...lasting
  } = tried;
  const shown: Quirks = {
    ...diagnosis.learned,
    ...(received.answered && { answered: true }),
    ...(isCompleted && { completed: true, ...cacheLesson(sent, received), ...schemaLesson(sent) }),
    ...(isCompleted && "json_schema" in Object(sent.body.response_format) && { takesSchemas: true }),
  };
  const news = Object.entries(shown).filter(([name, value]) => value !== sent.quirks[name as keyof Quirks]);
  return { ...(isCompleted && lasting), ...Object.fromEntries(news) };
}
