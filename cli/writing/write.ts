import type { NovelView } from "../../client/views.js";
import { cacheHitRate } from "../../domain/calls/usage.js";
import { isReview } from "../../domain/novels/novel.js";
import type { Resume } from "../../domain/runs/commands.js";
import { SetupError } from "../../runtime/setup-error.js";
import type { Environment } from "../../server/environment.js";
import type { StackFlags } from "../../server/start-stack.js";
import { modelsOf } from "../../server/watch-models.js";
import type { ApiClient } from "../client/api-client.js";
import { connectToApi, EXIT, noteConflict } from "../client/connect.js";
import { assertWritable, saveDownload } from "../client/save-file.js";
import { fullId } from "../client/short-ids.js";
import { commandLine, quoted } from "../command-line.js";
import { Questions } from "../questions.js";
import { stopSignal } from "../stop-signal.js";
import { Terminal } from "../terminal.js";
import { askAuthor, type AuthorSession } from "./ask-author.js";
import { type BriefFlags, briefFrom, budgetFrom } from "./brief-flags.js";
import { checkModels } from "./check-models.js";
import { watch } from "./watch.js";

export interface WriteFlags extends StackFlags, BriefFlags {
  home?: string;
  novel?: string;
  yes?: boolean;
  choose?: boolean;
  end?: boolean;
  study?: string;
  out?: string;
}

const UNATTENDED = { checkpoints: false, onBlocked: "continue" } as const;
const CHOOSING = { checkpoints: { conception: true } };

const ONLY_IN_A_BRIEF = ["words", "language", "preset", "genre", "title", "author", "study", "choose"] as const;

/** A flag that would have no effect is refused, or the author would pay for a run that they did not ask for. */
function assertAllCount(flags: WriteFlags): void {
  if (flags.end && flags.novel === undefined)
    throw new SetupError("--end brings a novel that exists to its ending, so it needs --novel.");
  if (flags.choose && flags.yes) throw new SetupError("--choose asks you, and --yes asks nothing. Give one of them.");
  const idle = flags.novel === undefined ? undefined : ONLY_IN_A_BRIEF.find((name) => flags[name] !== undefined);
  if (idle) throw new SetupError(`--${idle} is part of a new novel's brief, and cannot be given with --novel.`);
}

/** Takes up a novel that was left. With --yes, an obstacle that it was left at is tried once more. */
async function takeUp(api: ApiClient, id: string, flags: WriteFlags): Promise<NovelView> {
  const path = { id: await fullId(api, id) };
  const before = await api.get("/novels/{id}", { path });
  if (before.status === "completed" && flags.chapters === undefined && !flags.end) return before;
  const resume: Resume = {
    openEnded: flags.end ? false : undefined,
    chapters: flags.chapters,
    rehearsal: flags.rehearsal,
    budget: budgetFrom(flags),
    ...(flags.yes && UNATTENDED),
  };
  await api.post("/novels/{id}/resume", { path, body: resume });
  const { checkpoint } = await api.get("/novels/{id}", { path });
  if (flags.yes && checkpoint && checkpoint.id === before.checkpoint?.id && !isReview(checkpoint.kind)) {
    await api.post("/novels/{id}/approve", { path, body: { checkpointId: checkpoint.id } });
  }
  return api.get("/novels/{id}", { path });
}

export function describeUsage({ usage }: Pick<NovelView, "usage">): string {
  const cost = usage.cost === null ? "" : `, ${usage.cost.toFixed(4)} ${usage.currency}`;
  const cached = usage.cachedTokens > 0 ? ` (${cacheHitRate(usage)} cached)` : "";
  return `${usage.calls} calls, ${usage.inputTokens.toLocaleString("en")} tokens in${cached}, ${usage.outputTokens.toLocaleString("en")} out${cost}`;
}

/** Follows the novel until it is over, or the author leaves. */
async function seeThrough(
  session: AuthorSession,
  first: NovelView,
  flags: WriteFlags,
  stopped: AbortSignal,
): Promise<NovelView> {
  const { api, terminal } = session;
  for (let novel = first; ; novel = await api.get("/novels/{id}", { path: { id: first.id } })) {
    if (novel.status === "running" && stopped.aborted) await api.post("/novels/{id}/pause", { path: { id: novel.id } });
    else if (novel.status === "running") await watch(api, terminal, novel, stopped);
    else if (novel.status !== "waiting" || flags.yes || stopped.aborted || !(await askAuthor(session, novel.id)))
      return novel;
  }
}

function explainStop(terminal: Terminal, novel: NovelView, flags: WriteFlags): void {
  const { id, status, checkpoint, chaptersDone, chaptersPlanned } = novel;
  if (checkpoint && flags.yes) terminal.warn(`\nStopped at a ${checkpoint.kind} checkpoint. ${checkpoint.reason}`);
  terminal.line(
    `\nThe novel is ${status}, with ${chaptersDone} of ${chaptersPlanned} chapters written (${describeUsage(novel)}). To go on:`,
  );
  const options = [
    flags.yes && "--yes",
    flags.out && `--out ${quoted(flags.out)}`,
    checkpoint?.kind === "budget" && (novel.budget.cost ? "--budget-cost AMOUNT" : "--budget-tokens N"),
  ];
  terminal.line(`  ${commandLine(flags, "write --novel", id, ...options)}`);
}

/** Returns the exit code. */
export async function write(environment: Environment, premise: string | undefined, flags: WriteFlags): Promise<number> {
  if ((premise === undefined) === (flags.novel === undefined)) {
    throw new SetupError(
      'Give either a premise, as in write "A lighthouse keeper\'s last night", or --novel ID to go on with a novel.',
    );
  }
  assertAllCount(flags);
  const brief =
    premise === undefined
      ? undefined
      : { ...briefFrom(premise, flags), ...(flags.choose && CHOOSING), ...(flags.yes && UNATTENDED) };
  await assertWritable(flags.out);

  const terminal = new Terminal();
  const { api, stack } = await connectToApi(environment, flags, terminal);
  const stopped = stopSignal();
  const questions = new Questions(stopped);
  try {
    const models = flags.rehearsal
      ? ""
      : await checkModels(api, modelsOf(environment, (message) => terminal.warn(message))());
    const study = flags.study && (await fullId(api, flags.study, "jobs"));
    const first = brief
      ? await api.post("/novels", { body: { ...brief, study } })
      : await takeUp(api, flags.novel ?? "", flags);
    terminal.line(
      `Novel ${first.id}: ${first.chaptersPlanned} chapters of about ${first.brief.wordsPerChapter} words`,
      "bold",
    );
    if (!first.rehearsal) terminal.line(`Writing with ${models}`);
    if (first.links.temporal) terminal.line(`Watch it in Temporal: ${first.links.temporal}`, "dim");
    for (const notice of first.notices) terminal.warn(notice);

    const novel = await seeThrough({ api, terminal, questions }, first, flags, stopped);
    if (novel.status !== "completed") {
      explainStop(terminal, novel, flags);
      return stopped.aborted ? EXIT.interrupted : EXIT.waits;
    }
    terminal.line(
      `\n${novel.title} is finished${novel.rehearsal ? " (a rehearsal)" : ""}: ${describeUsage(novel)}.`,
      "bold",
    );
    terminal.line(
      await saveDownload(
        await api.open("/novels/{id}/export", { path: { id: novel.id }, query: { format: "md" } }),
        flags.out,
      ),
    );
    return 0;
  } catch (error) {
    noteConflict(error);
    throw error;
  } finally {
    questions.close();
    if (stack && stopped.aborted) terminal.line("Stopping. A call in flight gets a few seconds to finish.", "dim");
    await stack?.stopWhenUnused(stopped);
  }
}
