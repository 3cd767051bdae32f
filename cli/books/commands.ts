import type { Command } from "commander";
import { clientCommand, number } from "../flags.js";
import type { CheckFlags } from "./check.js";
import type { CoverFlags, ExportFlags } from "./export.js";
import type { ImportFlags } from "./import.js";
import type { JobFlags, ScoutFlags, StudyFlags } from "./study.js";

const NOVEL = ["<novel>", "its id, or the start of it"] as const;
const REHEARSAL = ["--rehearsal", "a dry run on filler text"] as const;

/** Bringing books in, taking them out, and learning from them. */
export function addBookCommands(program: Command): void {
  clientCommand(program, "import", "bring in a manuscript or an archive, calling no model")
    .argument("<path>", "a TXT, Markdown, EPUB, DOCX, zip or archive file, or a folder of chapter files")
    .option("--preview", "show the chapters, and store nothing")
    .option("--encoding <name>", "such as gb18030, big5 or utf-16le (default: detected)")
    .option("--heading <pattern>", "a regular expression that each heading's line matches")
    .option("--title <title>", "in place of the file's own")
    .option("--author <name>", "in place of the file's own")
    .option("--preset <name>", "for the chapters that will be written after it")
    .option("--genre <genre>", "such as cultivation, urban, romance or mystery")
    .action(async (path: string, flags: ImportFlags) => (await import("./import.js")).importBook(path, flags));

  clientCommand(program, "export", "save a novel as a file")
    .argument(...NOVEL)
    .option(
      "--format <name>",
      "md, txt, epub, docx, chapters, workspace, archive or finetune (default: by --out, or md)",
    )
    .option("--from <n>", "the first chapter", number(1))
    .option("--to <n>", "the last chapter", number(1))
    .option("--drafts", "take in typing that is not yet a version")
    .option("--out <file>", "the file to write (default: named after the title)")
    .action(async (novel: string, flags: ExportFlags) => (await import("./export.js")).exportBook(novel, flags));

  clientCommand(program, "cover", "save a novel's cover as a PNG")
    .argument(...NOVEL)
    .option("--design", "first have a new one designed, and painted if there is an images model")
    .option("--direction <text>", "what you have in mind; implies --design")
    .option("--size <platform|ebook>", "600x800, or 1600x2560", "platform")
    .option(...REHEARSAL)
    .option("--out <file>", "the file to write (default: named after the title)")
    .action(async (novel: string, flags: CoverFlags) => (await import("./export.js")).saveCover(novel, flags));

  clientCommand(program, "check", "have the checker read a book for contradictions, once you have seen the estimate")
    .argument(...NOVEL)
    .option("--from <n>", "the first chapter", number(1))
    .option("--to <n>", "the last chapter", number(1))
    .option("--estimate", "only say what it would spend")
    .option("--yes", "start without asking")
    .option("--report", "only show what earlier checks found")
    .option("--dismiss <id>", "keep a contradiction out of this report and later ones")
    .option(...REHEARSAL)
    .action(async (novel: string, flags: CheckFlags) => (await import("./check.js")).check(novel, flags));

  clientCommand(program, "study", "have the analyst take apart a book that you have imported")
    .argument(...NOVEL)
    .option("--chapters <n>", "how many to read from its start, at a call each (default: 10)", number(1))
    .option(...REHEARSAL)
    .action(async (novel: string, flags: StudyFlags) => (await import("./study.js")).study(novel, flags));

  clientCommand(program, "scout", "count what ranking lists hold, and have premises proposed")
    .argument("<files...>", "CSV, JSON or saved pages")
    .option("--preview", "only count, calling no model")
    .option("--premises <n>", "how many (default: 5)", number(1))
    .option("--language <zh|en>", "of the premises (default: that of the titles)")
    .option("--encoding <name>", "of the files (default: detected)")
    .option(...REHEARSAL)
    .action(async (files: string[], flags: ScoutFlags) => (await import("./study.js")).scout(files, flags));

  clientCommand(program, "job", "follow a job, such as a study, to its result")
    .argument("<job>", "its id, or the start of it")
    .option("--approve", "have it try again, if it waits")
    .option("--budget-tokens <n>", "with --approve: its novel's new budget", number(1))
    .option("--budget-cost <amount>", "with --approve: its novel's new budget", number(0, undefined, /^\d*\.?\d+$/))
    .option(...REHEARSAL)
    .option("--cancel", "stop it for good")
    .action(async (job: string, flags: JobFlags) => (await import("./study.js")).job(job, flags));
}
