import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { Refusal } from "../../domain/refusal.js";
import type { Comment } from "../../domain/research/comments.js";
import { clip, oneLine, storable } from "../../domain/text/strings.js";
import { decode, encodingNamed } from "../read/decode.js";
import { unreadable } from "../read/refusals.js";
import { gridsIn } from "./read-rankings.js";

const MOST = { comments: 3000, characters: 1000, rowsAbove: 10 };
const TEXT_COLUMN =
  /^(comments?|content|text|body|review|message|(评论|評論|留言|书评|書評)(内容|內容)?|内容|內容|正文)$/i;
const CHAPTER_COLUMN = /^(chapter|章节|章節)/i;

const Pasted = z.union([z.strictObject({ text: z.string() }), z.strictObject({ comments: z.array(z.string()) })]);

type Said = Omit<Comment, "number">;

function inTable(grid: string[][]): Said[] {
  const at = grid.slice(0, MOST.rowsAbove).findIndex((row) => row.some((cell) => TEXT_COLUMN.test(cell.trim())));
  const [text = -1, chapter = -1] = [TEXT_COLUMN, CHAPTER_COLUMN].map((name) =>
    grid[at]?.findIndex((cell) => name.test(cell.trim())),
  );
  // With one column, a comma in a comment is no separator.
  const cellOf = (row: string[]): string => (grid[at]?.length === 1 ? row.join(",") : (row[text] ?? ""));
  return at < 0 ? [] : grid.slice(at + 1).map((row) => ({ text: cellOf(row), chapter: row[chapter] ?? "" }));
}

function parsePasted(text: string): z.infer<typeof Pasted> | undefined {
  try {
    return Pasted.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

function saidIn(text: string): Said[] {
  const pasted = parsePasted(text);
  if (pasted)
    return "text" in pasted ? saidIn(pasted.text) : pasted.comments.map((one) => ({ text: one, chapter: "" }));
  const table = gridsIn(text)
    .map(inTable)
    .find(({ length }) => length > 0);
  return table ?? text.split(/[\r\n]+/).map((line) => ({ text: line, chapter: "" }));
}

/** A CSV with a column of comments, or a comment to a line. Readers' names are not taken. */
export async function readComments(bytes: Uint8Array, encoding?: string): Promise<Comment[]> {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3)
    throw new Refusal("unreadable", "file-unsupported", "The file is a workbook or a zip. Save the sheet as CSV.");
  const clean = (text: string, most: number): string => clip(oneLine(storable(text)), most);
  const decoded = await decode(bytes, encoding && encodingNamed(encoding));
  // Comments have no preview in which to show a warning. A \ufffd in valid UTF-8 is what the reader wrote.
  const [doubt] = decoded.warnings;
  if (doubt && !(decoded.encoding === "utf-8" && isUtf8(bytes))) throw unreadable("file-undecodable", doubt.message);
  const comments = saidIn(decoded.text)
    .map(({ text, chapter }) => ({ text: clean(text, MOST.characters), chapter: clean(chapter, 40) }))
    .filter(({ text }) => text);
  if (comments.length === 0) throw new Refusal("unreadable", "file-empty", "There are no comments in what was sent.");
  if (comments.length > MOST.comments)
    throw new Refusal(
      "too-large",
      "too-many-rows",
      `There are ${comments.length} comments, and the most is ${MOST.comments}. Send the latest.`,
    );
  return comments.map((comment, index) => ({ number: index + 1, ...comment }));
}
