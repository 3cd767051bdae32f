import { atChapter } from "../../client/at-chapter.js";
import type { Chapter } from "../../client/views.js";
import { SetupError } from "../../runtime/setup-error.js";
import { type ClientFlags, EXIT } from "../client/connect.js";
import { shortId } from "../client/short-ids.js";
import { commandLine } from "../command-line.js";
import { agrees, askAtTerminal, findAgain, findChapter, headingOf } from "../confirm-chapter.js";
import { type EditFlags, withAuthorsText } from "../novels/edit.js";
import { type NovelClient, onNovel } from "../novels/on-novel.js";

function readChapter({ api, path }: NovelClient, n: number): Promise<Chapter> {
  return api.get("/novels/{id}/chapters/{n}", { path: { ...path, n } });
}

export interface InsertFlags extends EditFlags {
  after: number;
  title?: string;
}

export function insert(given: string, flags: InsertFlags): Promise<void> {
  return onNovel(given, flags, async (client) => {
    const { api, path, out, print } = client;
    const followed = flags.after > 0 ? await readChapter(client, flags.after) : undefined;
    await withAuthorsText(client, flags, "", async (text) => {
      if (text === "") return print(null, () => out.line("Nothing was changed."));
      const after = followed ? (await findAgain(api, path, followed)).number : 0;
      const added = await api.post("/novels/{id}/chapters", { path, body: { after, title: flags.title, text } });
      print(added, () => out.line(`Inserted "${headingOf(added)}", of ${added.words} words.`));
    });
  });
}

export function move(given: string, n: number, flags: ClientFlags & { to: number }): Promise<void> {
  return onNovel(given, flags, async (client) => {
    const { api, path, out, print } = client;
    const chapter = await readChapter(client, n);
    const moved = await api.post("/novels/{id}/chapters/{n}/move", {
      ...atChapter(path.id, chapter),
      body: { to: flags.to },
    });
    print(moved, () => out.line(`Moved "${headingOf(chapter)}". It is now "${headingOf(moved)}".`));
  });
}

export interface SplitFlags extends ClientFlags {
  at: string;
  title?: string;
}

export function split(given: string, n: number, flags: SplitFlags): Promise<void> {
  return onNovel(given, flags, async (client) => {
    const { api, path, out, print } = client;
    const chapter = await readChapter(client, n);
    const at = chapter.text.indexOf(flags.at);
    if (at < 0)
      throw new SetupError(`"${headingOf(chapter)}" does not have those words. Give them as \`read\` prints them.`);
    if (at !== chapter.text.lastIndexOf(flags.at))
      throw new SetupError(`"${headingOf(chapter)}" has those words more than once. Give more of them.`);
    const body = { at, title: flags.title, baseVersion: chapter.version };
    const first = await api.post("/novels/{id}/chapters/{n}/split", { ...atChapter(path.id, chapter), body });
    print(first, () => out.line(`Split "${headingOf(chapter)}". ${first.words} words stay, and the rest follow it.`));
  });
}

export function join(given: string, n: number, flags: ClientFlags): Promise<void> {
  return onNovel(given, flags, async (client) => {
    const { api, path, out, print } = client;
    const [first, second] = [await readChapter(client, n), await findChapter(api, path, n + 1)];
    const refuse = (why: string): SetupError => {
      process.exitCode = EXIT.conflict;
      return new SetupError(`${why}, so nothing was changed.`);
    };
    if (!second) throw refuse(`No chapter follows "${headingOf(first)}"`);
    const both = `"${second.heading}" to the end of "${headingOf(first)}"`;
    await askAtTerminal((questions) => agrees(questions, `Join ${both}?`));
    // The server checks only the first of the two.
    if ((await findAgain(api, path, second)).number !== n + 1) throw refuse("The chapters have changed their order");
    const joined = await api.post("/novels/{id}/chapters/{n}/join", atChapter(path.id, first));
    print(joined, () => out.line(`Joined ${both}.`));
  });
}

export function remove(given: string, n: number, flags: ClientFlags): Promise<void> {
  return onNovel(given, flags, async (client) => {
    const { api, path, out, print } = client;
    const chapter = await readChapter(client, n);
    await askAtTerminal((questions) => agrees(questions, `Delete "${headingOf(chapter)}", of ${chapter.words} words?`));
    const deleted = await api.delete("/novels/{id}/chapters/{n}", atChapter(path.id, chapter));
    const undo = commandLine(flags, "chapter restore", given, shortId(deleted.id));
    print(deleted, () => out.line(`Deleted "${headingOf(chapter)}". To bring it back:\n  ${undo}`));
  });
}

export interface RestoreFlags extends ClientFlags {
  after?: number;
}

export function restore(given: string, start: string | undefined, flags: RestoreFlags): Promise<void> {
  return onNovel(given, flags, async ({ api, path, out, aside, print }) => {
    const { items } = await api.get("/novels/{id}/deleted-chapters", { path });
    if (!start) {
      const rows = items.map((one) => [shortId(one.id), headingOf(one), one.words, one.joined ? "joined" : ""]);
      return print({ items }, () =>
        items.length === 0 ? out.line("No chapter is deleted.") : out.table([["Id", "Chapter", "Words", ""], ...rows]),
      );
    }
    const [only, another] = items.filter(({ id }) => id.startsWith(start.toLowerCase()));
    if (!only || another)
      throw new SetupError(`${only ? "More than one" : "No"} deleted chapter has an id that starts with ${start}.`);
    const chapter = await api.post("/novels/{id}/deleted-chapters/{entryId}/restore", {
      path: { ...path, entryId: only.id },
      body: { after: flags.after },
    });
    if (only.joined) aside.warn("Its text is also in the chapter that it was joined to.");
    print(chapter, () => out.line(`Brought back "${headingOf(chapter)}".`));
  });
}
