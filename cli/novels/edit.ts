import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { SetupError } from "../../runtime/setup-error.js";
import { readFirst } from "../../settings/read-first.js";
import type { Client, ClientFlags } from "../client/connect.js";
import { quoted } from "../command-line.js";
import { findAgain, findChapter, headingOf } from "../confirm-chapter.js";
import { onNovel } from "./on-novel.js";

export interface EditFlags extends ClientFlags {
  file?: string;
}

const CHAPTER_FILE = "chapter.txt";

/** The editor is a command line, as git takes it, so that `code --wait` works. */
async function openInEditor(path: string): Promise<void> {
  const editor = process.env.VISUAL || process.env.EDITOR || (process.platform === "win32" ? "notepad" : "vi");
  const [code] = (await once(spawn(`${editor} ${quoted(path)}`, { shell: true, stdio: "inherit" }), "close")) as [
    number | null,
  ];
  if (code !== 0)
    throw new SetupError(`The editor (${editor}) ended with an error, so nothing was saved. EDITOR names another.`);
}

/** Gives `save` the text of --file, or else what the author makes of `initial`, which is kept if saving fails. */
export async function withAuthorsText(
  { aside }: Client,
  flags: EditFlags,
  initial: string,
  save: (text: string) => Promise<void>,
  name = CHAPTER_FILE,
): Promise<void> {
  const file = flags.file ?? join(await mkdtemp(join(tmpdir(), "longhand-edit-")), name);
  try {
    if (!flags.file) await writeFile(file, initial && `${initial}\n`);
    if (!flags.file) await openInEditor(file);
    const text = readFirst([file])?.text.trimEnd();
    if (text === undefined) throw new SetupError(`There is no file ${file}.`);
    await save(text);
  } catch (error) {
    const where = name === CHAPTER_FILE ? ", to whichever chapter has the number by then" : "";
    if (!flags.file) aside.warn(`Your text is kept in ${file}. --file sends it again${where}.`);
    throw error;
  }
  if (!flags.file) await rm(dirname(file), { recursive: true, force: true });
}

export function edit(given: string, number: number, flags: EditFlags): Promise<void> {
  return onNovel(given, flags, async (client) => {
    const { api, path, out, print, load } = client;
    const isNext = number === (await load()).chaptersDone + 1;
    const current = isNext ? undefined : await api.get("/novels/{id}/chapters/{n}", { path: { ...path, n: number } });
    if (current?.locked)
      throw new SetupError(
        `"${headingOf(current)}" is released, and so locked. PUT /novels/${path.id}/release unlocks it.`,
      );
    // The next chapter has no id yet, so it keeps to the one that it follows.
    const anchor = current ?? (await findChapter(api, path, number - 1));
    await withAuthorsText(client, flags, current?.text ?? "", async (text) => {
      if (text === (current?.text.replace(/\r\n?/g, "\n").trimEnd() ?? ""))
        return print(current ?? null, () => out.line("Nothing was changed."));
      const n = anchor ? (await findAgain(api, path, anchor)).number + Number(isNext) : number;
      const saved = await api.put("/novels/{id}/chapters/{n}", {
        path: { ...path, n },
        query: { chapterId: current?.id },
        body: { text, baseVersion: current?.version ?? 0 },
      });
      print(saved, () => out.line(`Saved "${headingOf(saved)}" as version ${saved.version}, of ${saved.words} words.`));
    });
  });
}
