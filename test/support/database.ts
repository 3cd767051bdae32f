import { randomUUID } from "node:crypto";
import pg from "pg";
import { inject } from "vitest";

/** A database of the test's own, cloned from the migrated one, or with `template0` empty. */
export async function cloneDatabase(template = "longhand") {
  const url = new URL(inject("servers").postgres);
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  url.pathname = "/postgres";
  const admin = new pg.Client({ connectionString: url.href });
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  await admin.end();
  url.pathname = `/${name}`;
  return url.href;
}

/** Runs some SQL on a connection of its own. */
export async function query(url, text) {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}
