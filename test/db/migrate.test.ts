import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { migrate } from "../../db/migrate.js";
import { openSandbox } from "../support/command.js";
import { cloneDatabase, query } from "../support/database.js";

test("migrations that start together each run once", async () => {
  const url = await cloneDatabase("template0");
  await Promise.all(Array.from({ length: 6 }, () => migrate(url)));
  const applied = await query(url, "SELECT name FROM migrations ORDER BY id");
  expect(applied.map(({ name }) => `${name}.sql`)).toEqual(readdirSync("db/migrations").sort());
});

test("older code refuses a newer schema, and says what to do", async () => {
  const url = await cloneDatabase();
  await query(url, "INSERT INTO migrations (name, run_on) VALUES ('9999_later', now())");
  const { run, ports } = await openSandbox();
  const { code, output } = await run(["api", "--port", ports.api], { env: { DATABASE_URL: url } }).exited;
  expect(output).toMatch(/a newer Longhand has upgraded this database \(migration 9999_later\)\. Run that version/);
  expect(code).toBe(1);
});
