import type { Imported } from "../../client/views.js";
import { clip, oneLine } from "../../domain/text/strings.js";
import { type Client, type ClientFlags, withClient } from "../client/connect.js";
import { shortId } from "../client/short-ids.js";
import { commandLine } from "../command-line.js";
import { fileToSend } from "./files.js";

export interface ImportFlags
  extends ClientFlags, Partial<Record<"encoding" | "heading" | "title" | "author" | "preset" | "genre", string>> {
  preview?: boolean;
}

/** Of a book that is stored, so many chapters are listed from each end. A preview lists them all. */
const LISTED = 5;

function show({ out }: Client, book: Imported, flags: ImportFlags): void {
  const { id, chapters, estimate } = book;
  const count = (amount: number): string => amount.toLocaleString("en");
  const words = chapters.reduce((sum, chapter) => sum + chapter.words, 0);
  out.line(`${book.title}${book.author ? `, by ${book.author}` : ""}`, "bold");
  out.line(`${count(chapters.length)} chapters, ${count(words)} words (${book.format}, ${book.encoding})\n`);
  for (const [index, chapter] of chapters.entries()) {
    if (id && index === LISTED && chapters.length > 2 * LISTED) out.line("    …");
    if (id && index >= LISTED && index < chapters.length - LISTED) continue;
    if (chapter.volume) out.line(`${" ".repeat(16)}${chapter.volume}`, "bold");
    out.line(
      `${String(chapter.number).padStart(5)} ${count(chapter.words).padStart(8)}  ${chapter.label} ${chapter.title}`.trimEnd(),
    );
  }
  out.line();
  for (const [side, text] of Object.entries(book.matter))
    if (text) out.line(`Kept aside, as ${side} matter: ${clip(oneLine(text), 70)}`, "dim");
  for (const warning of book.warnings) out.warn(warning);
  const cost = estimate.cost === null ? "" : `, ${estimate.cost.toFixed(2)} ${estimate.currency}`;
  if (estimate.calls > 0)
    out.line(
      `Reading it would take about ${count(estimate.calls)} calls, ${count(estimate.inputTokens + estimate.outputTokens)} tokens${cost}.`,
    );
  if (!id) return out.line("This was a preview: nothing is stored.");
  // A backup has its own planned length, which a new total would replace.
  const more = book.format !== "archive" && `--chapters ${chapters.length + 3}`;
  out.line(`Stored as novel ${id}. To go on${more ? " with three more chapters" : ""}:`);
  out.line(`  ${commandLine(flags, "write --novel", shortId(id), more)}`);
}

export async function importBook(path: string, flags: ImportFlags): Promise<void> {
  const { name, blob } = await fileToSend(path);
  const { preview, encoding, heading, title, author, preset, genre } = flags;
  await withClient(flags, async (client) => {
    const query = { filename: name, preview: preview?.toString(), encoding, heading, title, author, preset, genre };
    const book = await client.api.post("/imports", { query, body: blob });
    client.print(book, () => show(client, book, flags));
  });
}
