import { randomUUID } from "node:crypto";
import pg from "pg";
import { inject } from "vitest";

/** A database of the test's own, cloned from the migrated one. */
export async function cloneDatabase() {
  const url = new URL(inject("servers").postgres);
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  url.pathname = "/postgres";
  const admin = new pg.Client({ connectionString: url.href });
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name} TEMPLATE longhand`);
  await admin.end();
  url.pathname = `/${name}`;
  return url.href;
}
