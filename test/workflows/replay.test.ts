import { expect, test } from "vitest";
import { replay, runEveryPath } from "../support/histories.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

// The histories of earlier releases are replayed in test/upgrade.
test("a run down every path of the workflow replays, and one with its steps in another order does not", async () => {
  const histories = await runEveryPath(longhand);
  for (const [name, json] of Object.entries(histories)) await expect(replay(json), name).resolves.toBeUndefined();

  const reordered = histories["novel-2"].replace('"name":"planner"', '"name":"stranger"');
  await expect(replay(reordered)).rejects.toThrow(/nondeterminism/i);
}, 500_000);
