import { expect, test } from "vitest";
import { settlingMs } from "../../../domain/chapters/settling.js";

/** How many of the saves are read, given the seconds between them. */
function readings(gaps) {
  let [count, wait] = [1, 0];
  for (const gap of gaps) [count, wait] = [count + Number(gap * 1000 > wait), settlingMs(gap * 1000, wait)];
  return count;
}

test("of ten saves, the first and the last are read, and few more if they come unevenly", () => {
  for (const gap of [1, 8, 40]) expect(readings(Array(9).fill(gap))).toBe(2);
  expect(readings([3, 8, 8, 5, 12, 9, 2, 14, 8])).toBe(4);
});

test("a save after a rest is read at once, and none waits over a minute", () => {
  expect([settlingMs(300_000, 60_000), settlingMs(-5000, 0), settlingMs(100_000, 60_000)]).toEqual([0, 0, 60_000]);
});

test("a script that awaits each reading is held up only a little longer each time", () => {
  let wait = 0;
  for (let save = 0; save < 5; save++) wait = settlingMs(wait + 500, wait);
  expect(wait).toBe(5000);
});
