import { on } from "node:events";
import { readFile } from "node:fs/promises";
import { type MessagePort, parentPort } from "node:worker_threads";
import { Refusal } from "../domain/refusal.js";
import type { Comment } from "../domain/research/comments.js";
import { countWords } from "../domain/text/lengths.js";
import type { Book } from "./book.js";
import type { readRankings } from "./lists/read-rankings.js";
import type { Manuscript, ReadOptions } from "./read/read-manuscript.js";
import type { BOOK_FORMATS } from "./write/formats.js";

// The entry point of the thread that `inThread` starts. Each task loads only its own code.

export type CountedManuscript = Omit<Manuscript, "chapters"> & {
  chapters: (Manuscript["chapters"][number] & { number: number; words: number })[];
};

const TASKS = {
  async read(path: string, options: ReadOptions): Promise<CountedManuscript> {
    const book = await (await import("./read/read-manuscript.js")).readManuscript(await readFile(path), options);
    const chapters = book.chapters.map((one, index) => ({
      ...one,
      number: index + 1,
      words: countWords(one.text, book.language),
    }));
    return { ...book, chapters };
  },
  async write(format: keyof typeof BOOK_FORMATS, book: Book): Promise<Uint8Array> {
    return (await import("./write/formats.js")).BOOK_FORMATS[format].write(book);
  },
  async workspace(book: Book, records: Record<string, unknown>): Promise<Uint8Array> {
    return (await import("./write/workspace.js")).writeWorkspace(book, records);
  },
  async plainText(path: string, filename: string, encoding: string | undefined): Promise<string> {
    return (await import("./read/read-plain-text.js")).readPlainText(await readFile(path), filename, encoding);
  },
  async comments(path: string, encoding: string | undefined): Promise<Comment[]> {
    return (await import("./lists/read-comments.js")).readComments(await readFile(path), encoding);
  },
  async rankings(
    files: { name: string; path: string }[],
    encoding: string | undefined,
  ): ReturnType<typeof readRankings> {
    const read = await Promise.all(files.map(async ({ name, path }) => ({ name, bytes: await readFile(path) })));
    return (await import("./lists/read-rankings.js")).readRankings(read, encoding);
  },
};
export type Tasks = typeof TASKS;

export type Outcome = { value: unknown } | { refusal: Pick<Refusal, "kind" | "cause" | "message" | "errors"> };

export interface TaskRequest {
  task: keyof Tasks;
  args: unknown[];
}

async function outcomeOf({ task, args }: TaskRequest): Promise<Outcome> {
  try {
    return { value: await (TASKS[task] as (...all: unknown[]) => Promise<unknown>)(...args) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { kind, cause, message, errors } = error;
    return { refusal: { kind, cause, message, errors } };
  }
}

// Any other fault ends the thread, and reaches `inThread` as its error.
for await (const [request] of on(parentPort as MessagePort, "message"))
  parentPort?.postMessage(await outcomeOf(request as TaskRequest));
