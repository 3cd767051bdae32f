import { parse } from "csv-parse/sync";
import { Refusal } from "../../domain/refusal.js";
import type { Ranking } from "../../domain/research/rankings.js";
import { clip, oneLine, storable } from "../../domain/text/strings.js";
import { decode, encodingNamed } from "../read/decode.js";
import type { Warning } from "../read/source.js";
import { type Listed, listedInGrid, listedInJson, richest } from "./fields.js";
import { listedInPage } from "./saved-page.js";

export const MOST_ROWS = 5000;

export interface ListFile {
  name: string;
  bytes: Uint8Array;
}

function unreadable(name: string, why: string): Refusal {
  return new Refusal("unreadable", "no-rankings", `No ranking list could be read in ${name}. ${why}`);
}

/** Spreadsheets separate by commas, semicolons or tabs, according to their locale. */
export function gridsIn(text: string): string[][][] {
  return [",", ";", "\t"].flatMap((delimiter) => {
    try {
      const options = { delimiter, relax_quotes: true, relax_column_count: true, skip_empty_lines: true };
      return [parse(text.replace(/\r\n?/g, "\n"), options)];
    } catch {
      return [];
    }
  });
}

function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return text.split("\n").flatMap((row): unknown[] => (row.trim() ? [JSON.parse(row)] : []));
    } catch {
      throw unreadable(name, `It is not valid JSON: ${(error as Error).message}.`);
    }
  }
}

async function listedIn(
  { name, bytes }: ListFile,
  encoding: string | undefined,
  warnings: Warning[],
): Promise<Listed[]> {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3)
    throw unreadable(name, "It is a workbook or a zip. Save the sheet as CSV.");
  const decoded = await decode(bytes, encoding && encodingNamed(encoding));
  warnings.push(...decoded.warnings.map((one) => ({ ...one, message: `${name}: ${one.message}` })));
  const text = decoded.text.trimStart();
  if (/^(From|MIME-Version): /.test(text))
    throw unreadable(name, "It is a single-file web archive. Save the page as HTML.");
  if (text.startsWith("<")) return listedInPage(text);
  return /^(\{|\[\s*[{\]])/.test(text) ? listedInJson(parseJson(name, text)) : richest(gridsIn(text).map(listedInGrid));
}

function rankingOf(listed: Listed, list: string, place: number): Omit<Ranking, "row"> {
  const clean = (text = "", most = 200): string => clip(oneLine(storable(text)), most);
  const rank = Number(/\d{1,6}/.exec(listed.rank?.normalize("NFKC") ?? "")?.[0] ?? 0) || place;
  // Chinese tags are often separated by spaces alone.
  const tags = (listed.tags ?? "").split(/[,，、;；|/·#\n]|(?<=\p{sc=Han})\s+/u).map((tag) => clean(tag, 40));
  return {
    list,
    rank,
    title: clean(listed.title).replace(/^《([^《》]+)》$/, "$1"),
    author: clean(listed.author),
    genre: clean(listed.genre, 60).replace(/^[[「【](.+)[\]」】]$/, "$1"),
    tags: [...new Set(tags.filter(Boolean))].slice(0, 20),
    blurb: clean(listed.blurb, 500),
  };
}

/** Reads ranking lists from CSV, JSON or saved pages. */
export async function readRankings(
  files: ListFile[],
  encoding?: string,
): Promise<{ rows: Ranking[]; warnings: Warning[] }> {
  const warnings: Warning[] = [];
  const lists = await Promise.all(files.map((file) => listedIn(file, encoding, warnings)));
  const rows = files.flatMap((file, at) => {
    const all = (lists[at] ?? []).filter((one) => Object.values(one).some((value) => value.trim()));
    const own = all
      .filter(({ title }) => title?.trim())
      .map((listed, index) => rankingOf(listed, file.name, index + 1));
    if (own.length === 0)
      throw unreadable(
        file.name,
        'A table or JSON needs a column called "title" or "书名", with rows under it; a page needs a list of books.',
      );
    if (own.length < all.length)
      warnings.push({
        code: "rows-untitled",
        quote: file.name,
        message: `${file.name}: ${all.length - own.length} rows have no title, and are left out.`,
      });
    if (own.some(({ title }) => /\p{Co}/u.test(title)))
      warnings.push({
        code: "titles-scrambled",
        quote: file.name,
        message: `${file.name}: the site scrambles its titles with a font of its own, so some characters cannot be read. Type them into a CSV.`,
      });
    return own;
  });
  if (rows.length > MOST_ROWS)
    throw new Refusal(
      "too-large",
      "too-many-rows",
      `The lists have ${rows.length} rows, and the most is ${MOST_ROWS}. Send their tops.`,
    );
  return { rows: rows.map((row, index) => ({ ...row, row: index + 1 })), warnings };
}
