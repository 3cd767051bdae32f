import { type Command, Option } from "commander";
import type { ClientFlags } from "../client/connect.js";
import { clientCommand, number } from "../flags.js";
import type { EditFlags } from "./edit.js";
import type { ListFlags } from "./look.js";
import type { MaterialFlags, SequelFlags } from "./material.js";
import type { OverridesFlags } from "./overrides.js";
import type { FieldFlags } from "./planning.js";
import type { ApproveFlags, OverrideFlags, ProposalFlags, ResumeFlags } from "./steer.js";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function withFieldFlags(base: Command, what: string, example: string): Command {
  return base
    .option("--set <field=text>", `change ${what}, as in "${example}"; may be repeated`, collect)
    .addOption(new Option("--edit", "change them in $VISUAL or $EDITOR").conflicts(["set", "file"]))
    .addOption(new Option("--file <path>", "take them from this YAML file").conflicts("set"));
}

/** The author's day. */
export function addNovelCommands(program: Command): void {
  const onNovel = (name: string, description: string): Command =>
    clientCommand(program, name, description).argument("<novel>", "its id, or the start of it");

  clientCommand(program, "list", "list the novels, those that wait for you first")
    .option("--place <library|shelf|bin|all>", "where to look", "library")
    .action(async (flags: ListFlags) => (await import("./look.js")).list(flags));

  onNovel("status", "show how a novel stands, and the work that waits for you").action(
    async (novel: string, flags: ClientFlags) => (await import("./look.js")).status(novel, flags),
  );

  onNovel("watch", "follow a novel until it stops; exits with 2 unless it is completed").action(
    async (novel: string, flags: ClientFlags) => (await import("./look.js")).follow(novel, flags),
  );

  onNovel("read", "print a chapter, or with no number the contents")
    .argument("[chapter]", "its position, from 1", number(1))
    .action(async (novel: string, chapter: number | undefined, flags: ClientFlags) =>
      (await import("./look.js")).read(novel, chapter, flags),
    );

  onNovel("cost", "show what was spent, by agent, and what is still to come").action(
    async (novel: string, flags: ClientFlags) => (await import("./look.js")).cost(novel, flags),
  );

  onNovel("ask", "talk about the book, with quotes for what is claimed")
    .argument("<question>")
    .option("--as-of <n>", "the last chapter to look in", number(1))
    .option("--follow-up", "go on from the last question")
    .option("--rehearsal", "a dry run on filler text")
    .action(async (novel: string, question: string, flags: ClientFlags) =>
      (await import("./look.js")).ask(novel, question, flags),
    );

  withFieldFlags(
    onNovel("foundation", "show the premise, the charter and the conception, or change them at no cost"),
    "a field",
    "pointOfView=First person, Ada",
  ).action(async (novel: string, flags: FieldFlags) => (await import("./planning.js")).foundation(novel, flags));

  withFieldFlags(
    onNovel("material", "show your cast sheet, outline, notes and secrets, or change them"),
    "a part",
    "notes=The ferry has no engine",
  )
    .option("--no-replot", "keep the plot and outlines, though the outline or the secrets change")
    .action(async (novel: string, flags: MaterialFlags) => (await import("./material.js")).material(novel, flags));

  onNovel("sequel", "start the next book, with the world as this one left it, at no cost")
    .argument("<premise>")
    .option("--title <title>", "its title")
    .option("--chapters <n>", "how many it is to have", number(1))
    .action(async (novel: string, premise: string, flags: SequelFlags) =>
      (await import("./material.js")).sequel(novel, premise, flags),
    );

  onNovel("arcs", "show the review that came before each arc, newest first").action(
    async (novel: string, flags: ClientFlags) => (await import("./planning.js")).arcs(novel, flags),
  );

  onNovel("rename", "rename a character or a place through the book and its plans, at no cost")
    .argument("<from>")
    .argument("<to>")
    .option("--preview", "show what would change, and change nothing")
    .action(async (novel: string, from: string, to: string, flags: ClientFlags) =>
      (await import("./planning.js")).rename(novel, { from, to }, flags),
    );

  withFieldFlags(
    onNovel("approve", "answer the open checkpoint, and go on"),
    "a part of the conception, or give your own",
    "story=...",
  )
    .option("--conception <n>", "at the conception: the one to build on", number(1))
    .option("--checkpoint <id>", "only if this is the one that is open")
    .option("--opening <n>", "at the foundation: the sample opening that sets the voice", number(1))
    .action(async (novel: string, flags: ApproveFlags) => (await import("./steer.js")).approve(novel, flags));

  onNovel("override", "have the work under review done again, or direct work to come")
    .argument("<text>", "what you want")
    .option("--chapter <n>", "direct this chapter", number(1))
    .option("--character <name>", "only where this character is")
    .option("--forbid <word>", "a word or name that must not appear; may be repeated", collect)
    .option("--require <word>", "one that must; may be repeated", collect)
    .option("--standing", "keep it for all later work")
    .option("--redo", "do the work under review again, even with --chapter")
    .option("--no-redo", "only store it, even at a checkpoint")
    .action(async (novel: string, text: string, flags: OverrideFlags) =>
      (await import("./steer.js")).override(novel, text, flags),
    );

  onNovel("overrides", "show how the overrides are understood, or correct one")
    .argument("[override]", "the start of its id")
    .option(
      "--part <chapters=words>",
      "words and where they hold, as 4=..., 4-6=... or 4-=...; may be repeated",
      collect,
    )
    .addOption(new Option("--whole", "have all its words hold as they were sent").conflicts("part"))
    .addOption(new Option("--withdraw", "withdraw it").conflicts(["part", "whole"]))
    .action(async (novel: string, id: string | undefined, flags: OverridesFlags) =>
      (await import("./overrides.js")).overrides(novel, id, flags),
    );

  onNovel("proposals", "list what waits for your decision, or decide it")
    .option("--accept <id|all>", "may be repeated", collect)
    .option("--reject <id|all>", "may be repeated", collect)
    .action(async (novel: string, flags: ProposalFlags) => (await import("./steer.js")).proposals(novel, flags));

  onNovel("pause", "stop until resumed").action(async (novel: string, flags: ClientFlags) =>
    (await import("./steer.js")).plainCommand("pause", novel, flags),
  );
  onNovel("retry", "try the provider now, if the novel is waiting for it").action(
    async (novel: string, flags: ClientFlags) => (await import("./steer.js")).plainCommand("retry", novel, flags),
  );
  onNovel("cancel", "stop, keeping all that is written").action(async (novel: string, flags: ClientFlags) =>
    (await import("./steer.js")).plainCommand("cancel", novel, flags),
  );

  onNovel("resume", "go on with a novel, or change its limits")
    .option("--chapters <n>", "the new total", number(1))
    .option("--review-every <n>", "wait for you after every n chapters, at a failed one, and at the end", number(1))
    .option("--budget-tokens <n>", "the new budget", number(1))
    .option("--budget-cost <amount>", "the new budget", number(0, undefined, /^\d*\.?\d+$/))
    .option("--rehearsal", "go on with filler text, until a rewind takes that out")
    .option("--no-rehearsal", "make a rehearsed book real again, if none of its chapters is filler")
    .action(async (novel: string, flags: ResumeFlags) => (await import("./steer.js")).resume(novel, flags));

  onNovel("edit", "edit a chapter, or write the next, in $VISUAL or $EDITOR")
    .argument("<chapter>", "its position, from 1", number(1))
    .option("--file <path>", "take the text from this file instead")
    .action(async (novel: string, chapter: number, flags: EditFlags) =>
      (await import("./edit.js")).edit(novel, chapter, flags),
    );

  onNovel("rewind", "go back to the end of a chapter, shelving a copy of the novel as it is")
    .argument("<chapter>", "the last that is kept", number(0))
    .action(async (novel: string, chapter: number, flags: ClientFlags) =>
      (await import("./steer.js")).rewind(novel, chapter, flags),
    );

  onNovel("fork", "start a new novel from the end of a chapter")
    .argument("<chapter>", "the last that is kept", number(0))
    .action(async (novel: string, chapter: number, flags: ClientFlags) =>
      (await import("./steer.js")).fork(novel, chapter, flags),
    );
}
