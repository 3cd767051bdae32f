import type { Command } from "commander";
import type { ClientFlags } from "../client/connect.js";
import { clientCommand, number } from "../flags.js";
import type { InsertFlags, RestoreFlags, SplitFlags } from "./arrange.js";

export function addChapterCommands(program: Command): void {
  const group = program.command("chapter").description("insert, move, split, join, delete or restore a chapter");
  const onNovel = (name: string, description: string): Command =>
    clientCommand(group, name, description).argument("<novel>", "its id, or the start of it");
  const onChapter = (name: string, description: string): Command =>
    onNovel(name, description).argument("<chapter>", "its position, from 1", number(1));

  onNovel("insert", "write a chapter between two others, in $VISUAL or $EDITOR")
    .requiredOption("--after <n>", "the position of the chapter that it follows; 0 puts it first", number(0))
    .option("--title <title>")
    .option("--file <path>", "take the text from this file instead")
    .action(async (novel: string, flags: InsertFlags) => (await import("./arrange.js")).insert(novel, flags));

  onChapter("move", "move a chapter")
    .requiredOption("--to <n>", "its new position", number(1))
    .action(async (novel: string, chapter: number, flags: ClientFlags & { to: number }) =>
      (await import("./arrange.js")).move(novel, chapter, flags),
    );

  onChapter("split", "split a chapter in two")
    .requiredOption("--at <words>", "the words with which the second part begins")
    .option("--title <title>", "of the second part")
    .action(async (novel: string, chapter: number, flags: SplitFlags) =>
      (await import("./arrange.js")).split(novel, chapter, flags),
    );

  onChapter("join", "take the next chapter into this one").action(
    async (novel: string, chapter: number, flags: ClientFlags) =>
      (await import("./arrange.js")).join(novel, chapter, flags),
  );

  onChapter("delete", "take a chapter out of the book, until you restore it").action(
    async (novel: string, chapter: number, flags: ClientFlags) =>
      (await import("./arrange.js")).remove(novel, chapter, flags),
  );

  onNovel("restore", "bring a deleted chapter back, or with no id list them")
    .argument("[deleted]", "its id, or the start of it")
    .option("--after <n>", "the position of the chapter that it follows (default: where it was)", number(0))
    .action(async (novel: string, deleted: string | undefined, flags: RestoreFlags) =>
      (await import("./arrange.js")).restore(novel, deleted, flags),
    );
}
