#!/usr/bin/env node
import { Command } from "commander";
import { MAX_CHAPTERS } from "../domain/chapter-number.js";
import { MOST_COMPARED, MOST_JUDGES } from "../domain/comparing/request.js";
import { Refusal } from "../domain/refusal.js";
import { SetupError } from "../runtime/setup-error.js";
import { readEnvironment } from "../server/environment.js";
import type { StackFlags } from "../server/start-stack.js";
import { SettingsError } from "../settings/settings-error.js";
import { VERSION } from "../settings/version.js";
import { addBookCommands } from "./books/commands.js";
import { addChapterCommands } from "./chapters/commands.js";
import type { CompareFlags } from "./comparing/compare.js";
import type { EvalFlags } from "./eval/evaluate.js";
import { clientCommand, number, port, withHome } from "./flags.js";
import { addNovelCommands } from "./novels/commands.js";
import type { ScanFlags } from "./scan.js";
import { printable } from "./terminal.js";
import type { BriefFlags } from "./writing/brief-flags.js";
import type { WriteFlags } from "./writing/write.js";

type Home = { home?: string };

const program = new Command("longhand")
  .description("Writes long novels with a team of model agents that you steer.")
  .version(VERSION);

function command(name: string, description: string): Command {
  return withHome(program.command(name).description(description));
}

function withApiFlags(base: Command): Command {
  return base
    .option("--host <address>", "where the API listens; beyond loopback needs LONGHAND_TOKEN", "127.0.0.1")
    .option("--port <n>", "the API's port", port, 3000);
}

function withStackFlags(base: Command): Command {
  return withApiFlags(base)
    .option("--temporal-port <n>", "Temporal's port", port, 7233)
    .option("--ui-port <n>", "the Temporal Web UI's port", port, 8233);
}

function withBriefFlags(base: Command): Command {
  return base
    .option("--chapters <n>", "how many chapters (default: 12)", number(0))
    .option("--words <n>", "words in a chapter; characters in Chinese (default: 1800 in en, 2500 in zh)", number(0))
    .option("--language <zh|en>", "the book's language (default: the premise's)")
    .option("--preset <name>", "standard (the default), novella, qidian, fanqie, jinjiang, or your own")
    .option("--genre <genre>", "such as cultivation, urban, romance or mystery, which have packs");
}

// Each command loads its own code, so that --help does not wait for Temporal's.

withStackFlags(command("up", "run everything: Postgres, Temporal and its Web UI, a worker and the API")).action(
  async (flags: StackFlags & Home) => (await import("./setup/serve.js")).up(readEnvironment(flags.home), flags),
);

withStackFlags(withBriefFlags(command("write", "write one novel, starting Longhand if it is not running")))
  .argument("[premise]", "what the novel is about, in a sentence or a page")
  .option("--title <title>", "your own title")
  .option("--budget-tokens <n>", "stop before spending more tokens than this", number(1))
  .option("--budget-cost <amount>", "stop before spending more money than this", number(0, undefined, /^\d*\.?\d+$/))
  .option("--author <name>", "the name on the cover")
  .option("--study <id>", "borrow the structure and style that this study found")
  .option("--rehearsal", "a dry run on filler text, even if a model is set")
  .option("--choose", "choose among several conceptions of the premise before anything is built")
  .option("--novel <id>", "go on with this novel")
  .option("--end", "with --novel: bring a serial or an imported book to its ending at --chapters")
  .option("--yes", "ask nothing: skip the reviews, and accept the best draft of a chapter that fails its checks")
  .option("--out <file>", "the Markdown file to write (default: named after the title)")
  .action(async (premise: string | undefined, flags: WriteFlags) => {
    process.exitCode = await (await import("./writing/write.js")).write(readEnvironment(flags.home), premise, flags);
  });

withBriefFlags(command("estimate", "forecast a novel's calls, tokens and cost, spending nothing"))
  .argument("<premise>", "what the novel is about")
  .action(async (premise: string, flags: BriefFlags & Home) =>
    (await import("./writing/estimate.js")).estimate(readEnvironment(flags.home), premise, flags),
  );

clientCommand(program, "compare", "write an opening with Longhand and in a plain chat, and have both judged blind")
  .argument("[premise]", "what the novel is about")
  .option("--chapters <n>", "how many chapters each side writes (default: 3)", number(1, MOST_COMPARED))
  .option("--of <n>", "the length of the whole book (default: the preset's)", number(1, MAX_CHAPTERS))
  .option("--words <n>", "words in a chapter; characters in Chinese (default: the preset's)", number(0))
  .option("--language <zh|en>", "the book's language (default: the premise's)")
  .option("--preset <name>", "standard (the default), novella, qidian, fanqie, jinjiang, or your own")
  .option("--genre <genre>", "such as cultivation, urban, romance or mystery, which have packs")
  .option("--judges <n>", "an even number, since half read in each order (default: 4)", number(2, MOST_JUDGES))
  .option("--plans", "stop at the plans, and judge those")
  .option("--novel <id>", "go on with the comparison of this novel")
  .option("--budget-tokens <n>", "stop before both sides and the judges spend more tokens than this", number(1))
  .option("--budget-cost <amount>", "stop before they spend more money than this", number(0, undefined, /^\d*\.?\d+$/))
  .option("--estimate", "only say what it would spend")
  .option("--yes", "start without asking")
  .option("--rehearsal", "a dry run on filler text, even if a model is set")
  .option("--out <dir>", "save both texts, the chat and the judgements in this folder")
  .action(async (premise: string | undefined, flags: CompareFlags) =>
    (await import("./comparing/compare.js")).compare(premise, flags),
  );

command("scan", "list the clichés in a text file, spending nothing")
  .argument("<file>", "a UTF-8 or UTF-16 text")
  .option("--language <zh|en>", "its language (default: detected)")
  .option("--skip-dialogue", "leave out what is in quotation marks")
  .option("--json", "print the hits as JSON")
  .action(async (file: string, flags: ScanFlags & Home) =>
    (await import("./scan.js")).scan(readEnvironment(flags.home), file, flags),
  );

addNovelCommands(program);
addChapterCommands(program);
addBookCommands(program);

command("init", "ask for a provider, key and model, and write the settings").action(async (flags: Home) =>
  (await import("./setup/init.js")).init(readEnvironment(flags.home)),
);

command("doctor", "check the set-up, with one small real completion for each model").action(async (flags: Home) => {
  process.exitCode = await (await import("./setup/doctor.js")).doctor(readEnvironment(flags.home));
});

command("eval", "measure your checker model on passages with planted contradictions, at about one call each")
  .option("--language <zh|en>", "only this language")
  .option("--kind <kinds...>", "only these kinds of fault, such as time or knowledge")
  .option("--passage <ids...>", "only these passages")
  .option("--set <files...>", "your own set, in place of the built-in one")
  .option("--json", "print the scores and every finding as JSON")
  .action(async (flags: EvalFlags & Home) => {
    process.exitCode = await (await import("./eval/evaluate.js")).evaluate(readEnvironment(flags.home), flags);
  });

withApiFlags(command("api", "run only the API, against DATABASE_URL and TEMPORAL_ADDRESS"))
  .option("--ui-port <n>", "also serve LONGHAND_TEMPORAL_UI_UPSTREAM here, under the same rules of access", port)
  .action(async (flags: StackFlags & Home) =>
    (await import("./setup/serve.js")).api(readEnvironment(flags.home), flags),
  );

command("worker", "run only a worker, against DATABASE_URL and TEMPORAL_ADDRESS")
  .option("--port <n>", "serve /health and /metrics on this port", port)
  .option("--host <address>", "where that port listens; beyond loopback needs LONGHAND_TOKEN", "127.0.0.1")
  .action(async (flags: Home & { host: string; port?: number }) =>
    (await import("./setup/serve.js")).worker(readEnvironment(flags.home), flags),
  );

clientCommand(program, "mcp", "serve the MCP tools over stdio, starting Longhand if it is not running").action(
  async (flags: Home) => (await import("./mcp.js")).mcp(flags),
);

program
  .command("rehearsal")
  .description("serve the rehearsal model, an OpenAI-compatible endpoint that answers with filler")
  .option("--port <n>", "its port", port, 8787)
  .option("--first-token-ms <n>", "wait this long before each reply", number(0, 3_600_000))
  .option("--chars-per-second <n>", "stream at this pace (default: at once)", number(0))
  .action(async (flags: { port: number }) => (await import("./setup/serve.js")).rehearsal(flags));

// A reader that has gone away, as with `| head`, is no reason to abandon a novel.
process.stdout.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  console.error(
    error instanceof SetupError || error instanceof SettingsError || error instanceof Refusal
      ? printable(error.message)
      : error,
  );
  process.exitCode ||= 1;
}
// Idle connections to endpoints would keep the process alive for a while.
process.stdout.write("", () => process.exit());
