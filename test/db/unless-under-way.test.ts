import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../db/connect.js";
import { unlessUnderWay } from "../../db/unless-under-way.js";
import { cloneDatabase } from "../support/database.js";

test("while one API sweeps another does not, and a sweep that fails frees the turn", async () => {
  const url = await cloneDatabase();
  const [one, other] = [connect(url), connect(url)];
  onTestFinished(() => Promise.all([one.destroy(), other.destroy()]));
  const swept = [];
  const sweep = (when) => unlessUnderWay(other, "sweep", async () => void swept.push(when));

  const failing = unlessUnderWay(one, "sweep", async () => {
    await sweep("during");
    throw new Error("Temporal is down");
  });
  await expect(failing).rejects.toThrow("Temporal is down");
  await sweep("after");
  expect(swept).toEqual(["after"]);
});
