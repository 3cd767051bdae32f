import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

test.each([
  ["half-a-block-behind", "Murray Dunnock"],
  ["mingri-jiu-huan", "邵有余"],
])("the example %s opens from its archive as its book, with its bible", async (folder, hero) => {
  const fileOf = (name) => readFileSync(new URL(`../../examples/${folder}/${name}`, import.meta.url));
  const novel = await longhand.imported(fileOf("book.longhand"));

  expect(String(await longhand.download(`${novel.path}/export?format=md`))).toBe(String(fileOf("book.md")));
  expect((await novel.get("/bible")).entities.map(({ name }) => name)).toContain(hero);
  expect(longhand.model.calls).toEqual([]);
});
