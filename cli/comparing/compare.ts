import { join } from "node:path";
import type { ComparisonEstimate } from "../../client/views.js";
import type { Comparison } from "../../domain/comparing/judging.js";
import type { BriefRequest } from "../../domain/novels/brief.js";
import { SetupError } from "../../runtime/setup-error.js";
import { readEnvironment } from "../../server/environment.js";
import { modelsOf } from "../../server/watch-models.js";
import { type Client, type ClientFlags, EXIT, withClient } from "../client/connect.js";
import { assertWritable } from "../client/save-file.js";
import { fullId, shortId } from "../client/short-ids.js";
import { commandLine, quoted } from "../command-line.js";
import { agrees } from "../confirm-chapter.js";
import { Questions } from "../questions.js";
import { stopSignal } from "../stop-signal.js";
import { type BriefFlags, briefFrom, budgetFrom } from "../writing/brief-flags.js";
import { checkModels } from "../writing/check-models.js";
import { type Run, seeJobThrough, Stopped, writeBothSides } from "./run-sides.js";
import { saveComparison, showComparison, showEstimate } from "./show-comparison.js";

export interface CompareFlags extends ClientFlags, BriefFlags {
  of?: number;
  judges?: number;
  plans?: boolean;
  novel?: string;
  estimate?: boolean;
  yes?: boolean;
  out?: string;
}

const ONLY_IN_A_BRIEF = ["of", "words", "language", "preset", "genre", "rehearsal"] as const;

function assertUsable(premise: string | undefined, flags: CompareFlags): void {
  const { novel, chapters = 0, of = Infinity, judges = 0 } = flags;
  if ((premise === undefined) === (novel === undefined))
    throw new SetupError(
      'Give either a premise, as in compare "A lighthouse keeper\'s last night", or --novel ID to go on with a comparison.',
    );
  const idle = novel === undefined ? undefined : ONLY_IN_A_BRIEF.find((name) => flags[name] !== undefined);
  if (idle) throw new SetupError(`--${idle} is part of a new novel's brief, and cannot be given with --novel.`);
  if (of < chapters)
    throw new SetupError(`--of is the length of the whole book, so it cannot be below --chapters ${chapters}.`);
  if (judges % 2 === 1) throw new SetupError("--judges must be even, since half of them read in each order.");
}

/** A script has nobody to ask. */
async function consents(
  flags: CompareFlags,
  { calls, rehearsal }: ComparisonEstimate,
  stopped: AbortSignal,
): Promise<boolean> {
  if (flags.yes || rehearsal || calls === 0 || !process.stdin.isTTY) return true;
  const questions = new Questions(stopped, process.stderr);
  return agrees(questions, "Compare them?").finally(() => questions.close());
}

function howToGoOn({ path, chapters, budget }: Run, flags: CompareFlags, isOutOfBudget: boolean): string {
  const options = [
    `--chapters ${chapters}`,
    flags.plans && "--plans",
    flags.judges !== undefined && `--judges ${flags.judges}`,
    flags.json && "--json",
    flags.out && `--out ${quoted(flags.out)}`,
    isOutOfBudget && (budget?.cost ? "--budget-cost AMOUNT" : "--budget-tokens N"),
  ];
  return commandLine(flags, "compare --novel", shortId(path.id), ...options);
}

async function compareWith(client: Client, flags: CompareFlags, brief: BriefRequest | undefined): Promise<void> {
  const { api, out, aside, print } = client;
  const { plans = false, judges } = flags;
  const request = { chapters: flags.chapters, plans, judges };
  const given = brief ? "" : await fullId(api, flags.novel ?? "");
  const estimate = brief
    ? await api.post("/comparison/estimate", { body: { ...request, brief } })
    : await api.post("/novels/{id}/comparison/estimate", { path: { id: given }, body: request });
  if (flags.estimate) return print(estimate, () => showEstimate(out, estimate, plans));
  if (!estimate.rehearsal) {
    const own = modelsOf(readEnvironment(flags.home), (message) => aside.warn(message))();
    aside.line(`Comparing with ${await checkModels(api, own)}`);
  }
  showEstimate(aside, estimate, plans);
  const stopped = stopSignal();
  if (!(await consents(flags, estimate, stopped)))
    throw new SetupError("Nothing was spent. To compare without being asked, add --yes.");

  const unstarted = { chapters: estimate.of, checkpoints: false, start: false } as const;
  const id = brief ? (await api.post("/novels", { body: { ...brief, ...unstarted } })).id : given;
  aside.line(`Novel ${id}`, "bold");
  const { chapters, longhand } = estimate;
  const run = {
    client,
    path: { id },
    chapters,
    plans,
    isWritten: longhand.calls === 0,
    budget: budgetFrom(flags),
    stopped,
  };
  try {
    const turns = await writeBothSides(run);
    aside.line("The judges are reading.", "dim");
    const { jobId } = await api.post("/novels/{id}/comparison", { path: run.path, body: { ...request, chapters } });
    const result = await seeJobThrough<Comparison>(run, jobId);
    const { rehearsal } = await api.get("/jobs/{jobId}", { path: { jobId } });
    const { texts, ...judged } = result;
    const report = { ...judged, novelId: id, rehearsal };
    print(report, () => showComparison(out, result));
    if (rehearsal)
      aside.warn("This is a rehearsal: both texts are filler and nobody read them, so the score means nothing.");
    if (flags.out) aside.line(`Saved in ${await saveComparison(flags.out, { report, texts, turns })}`);
    const [next, command] = plans ? ["to the chapters", "compare"] : ["with the novel", "write"];
    aside.line(`To go on ${next}:\n  ${commandLine(flags, command, "--novel", shortId(id))}`, "dim");
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    process.exitCode = stopped.aborted ? EXIT.interrupted : EXIT.waits;
    const { budget } = await api.get("/novels/{id}", { path: run.path });
    const command = howToGoOn({ ...run, budget }, flags, error.kind === "budget");
    throw new SetupError(`${error.message}\nNothing is lost. To go on:\n  ${command}`);
  }
}

export async function compare(premise: string | undefined, flags: CompareFlags): Promise<void> {
  assertUsable(premise, flags);
  const brief = premise === undefined ? undefined : briefFrom(premise, { ...flags, chapters: flags.of });
  if (flags.out !== undefined && !flags.estimate) await assertWritable(join(flags.out, "judgements.json"));
  await withClient(flags, (client) => compareWith(client, flags, brief), { needsWorker: !flags.estimate });
}
