import { expect, test } from "vitest";
import { ideaOf } from "../../../domain/assists/ideas.js";
import { Plan } from "../../../domain/planning/plan.js";
import { filterAt } from "../../../domain/planning/secret-filter.js";

test("an idea whose title tells a secret can still be made the plan, which does not tell it", () => {
  const secret = "Hester poisoned the harbourmaster.";
  const filter = filterAt([{ text: secret, revealIn: null }], 1, [{ kind: "character", name: "Hester", aliases: [] }]);
  const reply = {
    title: secret,
    happens: `Mara finds a bottle. ${secret}`,
    leadsTo: "",
    threads: [],
    resolve: [],
    cast: [],
  };
  const { title, plan } = ideaOf(reply, 0, [], filter);
  expect(title).toBe(secret);
  expect(Plan.parse(plan).scenes).toMatchObject([{ action: "Mara finds a bottle." }]);
  expect(JSON.stringify(plan)).not.toContain("poisoned");
});
