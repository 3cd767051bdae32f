import { expect, test } from "vitest";
import { useLonghand } from "../../support/longhand.js";

const longhand = useLonghand();
const asks = (chapter) => longhand.model.to("summarizer", chapter);

test.each([
  ["渡口", "storySoFar", "（同上，保持不变）", "storySoFar 没有讲故事里的事"],
  ["渡口", "storySoFar", "The girl waited at the landing, and the boat never came. ".repeat(20), "storySoFar 不是中文"],
  ["渡口", "arc", "很抱歉，我无法总结这部分内容。", "arc 没有讲故事里的事"],
  ["A ferry", "summary", "I'm sorry, but I can't help with that.", "summary does not tell the story"],
  ["A ferry", "storySoFar", "Somebody reached the ferry landing with the ledger.", "has lost most of it"],
  ["A ferry", "volume", "Same as the arc above.", "volume does not tell the story"],
])("in %s, a %s that is not one is asked for again (%#)", async (premise, field, text, told) => {
  longhand.model.script = (call) =>
    call.agent === "summarizer" && call.chapter === 2 && asks(2).length === 1
      ? { ...call.fillerJson(), [field]: text }
      : undefined;
  const novel = await longhand.startFounded({ premise, chapters: 2 });
  await novel.completed();
  expect([asks(1).length, asks(2).length]).toEqual([1, 2]);
  expect(asks(2)[1].user).toContain(told);
  const level = { summary: "chapter", storySoFar: "rolling" }[field] ?? field;
  expect((await novel.get(`/summaries/${level}/2`)).text).toBe(asks(2)[1].fillerJson()[field]);
});

test("a summarizer that only ever gives a placeholder stops the novel, and the story so far stands", async () => {
  longhand.model.script = (call) =>
    call.agent === "summarizer" && call.chapter === 2
      ? { ...call.fillerJson(), storySoFar: "(Unchanged.)" }
      : undefined;
  const novel = await longhand.startFounded({ chapters: 2 });
  expect(await novel.checkpoint()).toMatchObject({ kind: "provider", reason: expect.stringContaining("storySoFar") });
  expect((await novel.all("/summaries/rolling")).map(({ text }) => text)).toEqual([asks(1)[0].fillerJson().storySoFar]);

  longhand.model.script = () => undefined;
  await novel.approve();
  expect((await novel.completed()).chaptersDone).toBe(2);
});
