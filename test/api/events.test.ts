import { expect, test } from "vitest";
import { ApiClient } from "../../cli/client/api-client.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

const reconnect = async (novel, id) =>
  (await longhand.send("GET", `${novel.path}/events`, undefined, { "last-event-id": String(id) })).status;

test("a finished novel's stream gives its history, and then a 204 until there is more", async () => {
  const novel = await longhand.startFounded();
  const { lastEventId } = await novel.completed();
  expect((await novel.events()).map(({ eventId }) => eventId)).toHaveLength(lastEventId);
  expect(await reconnect(novel, lastEventId - 1)).toBe(200);
  expect(await reconnect(novel, lastEventId)).toBe(204);
  // An EventSource that was sent no event has no id to reconnect with.
  expect((await longhand.send("GET", `${novel.path}/events?after=${lastEventId}`)).status).toBe(204);

  await novel.post("resume", { chapters: 2 });
  const later = await novel.events({ "last-event-id": String(lastEventId) });
  expect(later).toContainEqual(expect.objectContaining({ type: "chapter", chapter: 2 }));

  await novel.put(1, { text: "Mine.", baseVersion: 1 });
  expect(await novel.events({ "last-event-id": String(later.at(-1).eventId) })).toContainEqual(
    expect.objectContaining({ type: "chapter", chapter: 1, version: 2 }),
  );
});

test("a novel that is not over keeps its stream open with nothing to send", async () => {
  const novel = await longhand.start({ start: false });
  const headers = { "last-event-id": String((await novel.get()).lastEventId) };
  const response = await fetch(`${longhand.url}${novel.path}/events`, { headers });
  await novel.post("cancel");
  expect(await response.text()).toContain('"status":"cancelled"');
  expect(await reconnect(novel, (await novel.get()).lastEventId)).toBe(204);
});

test("the command line follows a novel to its end, stops there, and follows it again once it is resumed", async () => {
  const novel = await longhand.startFounded();
  let last = 0;
  async function chaptersHeard() {
    const chapters = [];
    const api = new ApiClient(longhand.url, undefined);
    for await (const { id, event } of api.events(novel.id, last, new AbortController().signal)) {
      last = id;
      if (event.type === "chapter") chapters.push(event.chapter);
    }
    return chapters;
  }
  expect(await chaptersHeard()).toEqual([1]);
  await novel.post("resume", { chapters: 2 });
  expect(await chaptersHeard()).toEqual([2]);
});
