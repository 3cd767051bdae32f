import type { Contents } from "../client/views.js";
import { chapterLabel, Language } from "../domain/text/language.js";
import { SetupError } from "../runtime/setup-error.js";
import type { ApiClient } from "./client/api-client.js";
import { EXIT } from "./client/connect.js";
import { Questions } from "./questions.js";
import { printable } from "./terminal.js";

type Chapter = Contents["chapters"][number] & { heading: string };

export function headingOf({ label, title }: { label: string; title: string }): string {
  return printable(`${label} ${title}`.trim());
}

export async function listChapters(api: ApiClient, path: { id: string }): Promise<Chapter[]> {
  const { chapters } = await api.get("/novels/{id}/contents", { path });
  return chapters.map((chapter) => ({ ...chapter, heading: headingOf(chapter) }));
}

/** The written chapter at a place in the book. After a prologue, its label has another number. */
export async function findChapter(api: ApiClient, path: { id: string }, place: unknown): Promise<Chapter | undefined> {
  return (await listChapters(api, path)).find(({ number }) => number === place);
}

/** Where a chapter stands now, after the author has taken their time over an editor or a question. */
export async function findAgain(
  api: ApiClient,
  path: { id: string },
  chapter: Pick<Chapter, "id" | "label" | "title">,
): Promise<Chapter> {
  const found = (await listChapters(api, path)).find(({ id }) => id === chapter.id);
  if (found) return found;
  process.exitCode = EXIT.conflict;
  throw new SetupError(`"${headingOf(chapter)}" is no longer in the book, so nothing was changed.`);
}

export async function agrees(questions: Questions, question: string): Promise<boolean> {
  return /^y(es)?$/i.test((await questions.ask(`${question} [y/N] `))?.normalize("NFKC") ?? "");
}

/** The author wrote it, or may have meant another, since its label has another number. */
function needsConsent({ number, label, hasOwnWords }: Chapter): boolean {
  return hasOwnWords || !Language.options.some((language) => chapterLabel(number, language) === label);
}

export async function confirmRedo(questions: Questions, chapter: Chapter): Promise<boolean> {
  const what = `${chapter.hasOwnWords ? "your own words in " : ""}"${chapter.heading}"`;
  return !needsConsent(chapter) || agrees(questions, `Replace ${what}?`);
}

export async function confirmRewind(questions: Questions, leaving: Chapter[]): Promise<boolean> {
  const [first, ...later] = leaving;
  if (!first || !leaving.some(needsConsent)) return true;
  const span = `"${first.heading}"${later.length > 0 ? ` and the ${later.length} after it` : ""}`;
  const own = leaving.some(({ hasOwnWords }) => hasOwnWords) ? ", with your own words," : "";
  return agrees(questions, `Move ${span}${own} out of the book and onto the shelf?`);
}

/** A script has nobody to ask, and has named the chapter itself. */
export async function askAtTerminal(confirm: (questions: Questions) => Promise<boolean>): Promise<void> {
  if (!process.stdin.isTTY) return;
  const questions = new Questions(new AbortController().signal);
  if (!(await confirm(questions).finally(() => questions.close()))) throw new SetupError("Nothing was changed.");
}
