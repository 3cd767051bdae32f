import { atChapter } from "../../../client/at-chapter.js";
import type { Volume } from "../../../client/views.js";
import { api } from "../../client/http.js";

/** Puts a chapter in another's place, and gives what puts it back in its old place and volume. */
export async function moveChapter(
  novelId: string,
  volumes: Volume[],
  moved: { id: string; number: number },
  { number: to }: { number: number },
): Promise<() => Promise<unknown>> {
  const route = "/novels/{id}/chapters/{n}/move";
  const chapter = await api.post(route, { ...atChapter(novelId, moved), body: { to } });
  const side = volumes.some(({ from }) => from === moved.number) ? "later" : "earlier";
  return () => api.post(route, { ...atChapter(novelId, chapter), body: { to: moved.number, side } });
}
