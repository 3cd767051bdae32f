import type { Contents } from "../api/routes/desk.js";
import { chapterLabel, Language } from "../story/language.js";
import type { ApiClient } from "./api-client.js";
import type { Questions } from "./questions.js";
import { printable } from "./terminal.js";

type Chapter = Contents["chapters"][number] & { heading: string };

/** The written chapter at a place in the book. After a prologue, its label has another number. */
export async function findChapter(api: ApiClient, novelPath: string, place: unknown): Promise<Chapter | undefined> {
  const { chapters } = await api.get<Contents>(`${novelPath}/contents`);
  const chapter = chapters.find(({ number }) => number === place);
  return chapter && { ...chapter, heading: printable(`${chapter.label} ${chapter.title}`.trim()) };
}

/** Asks first if a redo would replace the author's own words, or a chapter whose label has another number. */
export async function confirmRedo(questions: Questions, chapter: Chapter): Promise<boolean> {
  const { number, label, heading, hasOwnWords } = chapter;
  if (!hasOwnWords && Language.options.some((language) => chapterLabel(number, language) === label)) return true;
  const answer = await questions.ask(`Replace ${hasOwnWords ? "your own words in " : ""}"${heading}"? [y/N] `);
  return /^y(es)?$/i.test(answer?.normalize("NFKC") ?? "");
}
