import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Chapter } from "../../services/chapters/read-chapters.js";
import { SetupError } from "../../runtime/setup-error.js";
import { readFirst } from "../../settings/read-first.js";
import type { ClientFlags } from "../client/connect.js";
import { quoted } from "../command-line.js";
import { onNovel } from "./on-novel.js";

export interface EditFlags extends ClientFlags {
  file?: string;
}

/** The editor is a command line, as git takes it, so that `code --wait` works. */
async function openInEditor(path: string): Promise<void> {
  const editor = process.env.VISUAL || process.env.EDITOR || (process.platform === "win32" ? "notepad" : "vi");
  const [code] = (await once(spawn(`${editor} ${quoted(path)}`, { shell: true, stdio: "inherit" }), "close")) as [
    number | null,
  ];
  if (code !== 0)
    throw new SetupError(`The editor (${editor}) ended with an error, so nothing was saved. EDITOR names another.`);
}

export function edit(given: string, number: number, flags: EditFlags): Promise<void> {
  return onNovel(given, flags, async ({ api, path, out, aside, print, load }) => {
    const route = `${path}/chapters/${number}`;
    const current = number === (await load()).chaptersDone + 1 ? undefined : await api.get<Chapter>(route);
    if (current?.locked)
      throw new SetupError(`Chapter ${number} is released, and so locked. PUT ${path}/release unlocks it.`);
    const file = flags.file ?? join(await mkdtemp(join(tmpdir(), "longhand-edit-")), `chapter-${number}.txt`);
    try {
      if (!flags.file) await writeFile(file, current ? `${current.text}\n` : "");
      if (!flags.file) await openInEditor(file);
      const text = readFirst([file])?.text.trimEnd();
      if (text === undefined) throw new SetupError(`There is no file ${file}.`);
      if (text === (current?.text.replace(/\r\n?/g, "\n").trimEnd() ?? ""))
        print(current ?? null, () => out.line("Nothing was changed."));
      else {
        const saved = (await (
          await api.send(route, { text, baseVersion: current?.version ?? 0 }, undefined, "PUT")
        ).json()) as Chapter;
        print(saved, () => out.line(`Saved chapter ${number} as version ${saved.version}, of ${saved.words} words.`));
      }
    } catch (error) {
      if (!flags.file) aside.warn(`Your text is kept in ${file}. --file sends it again.`);
      throw error;
    }
    if (!flags.file) await rm(dirname(file), { recursive: true, force: true });
  });
}
