import { sql } from "kysely";
import { expect } from "vitest";
import { readyMade } from "./ready-made.js";
import { tale } from "./tale.js";

export const TEXTS = [
  "Dawn came. Mara wears red.",
  "A heron stood by. Ivo wears grey.",
  "Rain fell. Ivo rows.",
  "Snow fell. Mara wears blue.\n\nNight came. Ivo dies.",
];

export const entityOf = async (novel, name) => (await novel.get("/bible")).entities.find((one) => one.name === name);

/** An imported book that the archivist has read as a tale. */
export function readAsTale(longhand, file) {
  return readyMade(longhand, file, async () => {
    tale(longhand.model);
    const novel = await longhand.imported(file);
    await novel.post("resume");
    await novel.completed();
    return novel;
  });
}

/** For tests that change the order of a short book which the archivist has read. */
export function useReadBook(longhand) {
  /** Nothing is left to read or to check. */
  async function quiet(novel) {
    const isBusy = async () => {
      const { rows } =
        await sql`SELECT is_reading OR EXISTS (SELECT FROM jobs WHERE novel_id = novels.id AND state = 'running') AS busy FROM novels WHERE id = ${novel.id}`.execute(
          longhand.db,
        );
      return rows[0].busy;
    };
    await expect.poll(isBusy).toBe(false);
  }

  function readBook(texts = TEXTS, heading = (number) => `Chapter ${["I", "II", "III", "IV"][number - 1]}`) {
    tale(longhand.model);
    return readAsTale(longhand, texts.map((text, at) => `${heading(at + 1)}\n\n${text}`).join("\n\n"));
  }

  async function done(novel, request, status = 200) {
    const answer = await request;
    expect(answer.status, JSON.stringify(answer.body)).toBe(status);
    await quiet(novel);
    return answer.body;
  }

  const remove = (novel, number) => longhand.send("DELETE", `${novel.path}/chapters/${number}`);

  /** As a real archivist does, the readings from this chapter on take everyone as known. */
  async function takeAsKnown(novel, from) {
    await sql`
    UPDATE chapter_versions SET extraction = jsonb_set(extraction, '{changes}', jsonb_path_query_array(extraction, '$.changes[*] ? (@.change.type != "entity")'))
    WHERE novel_id = ${novel.id} AND number >= ${from}`.execute(longhand.db);
  }
  return { readBook, done, quiet, remove, takeAsKnown };
}
