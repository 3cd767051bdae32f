import { setMaxListeners } from "node:events";
import { type EvalWatcher, runEval } from "../../activities/run-eval.js";
import { type EvalStory, FaultKind, type Passage } from "../../domain/checks/eval/set.js";
import { Language } from "../../domain/text/language.js";
import { createGateway } from "../../model/gateway.js";
import { SetupError } from "../../runtime/setup-error.js";
import type { Environment } from "../../server/environment.js";
import { modelsOf } from "../../server/watch-models.js";
import { readEvalSet } from "../../settings/eval-set.js";
import { createPrompts } from "../../settings/prompts.js";
import { stopSignal } from "../stop-signal.js";
import { Terminal } from "../terminal.js";
import { reportOf } from "./report.js";
import { withScratchDatabase } from "./scratch-database.js";
import { showReport } from "./show-report.js";

export interface EvalFlags {
  language?: string;
  kind?: string[];
  passage?: string[];
  set?: string[];
  json?: boolean;
}

function choose(stories: EvalStory[], { language, kind: kinds, passage: ids }: EvalFlags): EvalStory[] {
  if (language !== undefined && !Language.safeParse(language).success)
    throw new SetupError("--language must be zh or en.");
  const oddKind = kinds?.find((kind) => !FaultKind.safeParse(kind).success);
  if (oddKind !== undefined)
    throw new SetupError(`There is no kind ${oddKind}. --kind takes ${FaultKind.options.join(", ")}.`);
  const oddId = ids?.find((id) => !stories.some(({ passages }) => passages.some((passage) => passage.id === id)));
  if (oddId !== undefined) throw new SetupError(`The set has no passage with the id ${oddId}.`);

  const isWanted = ({ id, kind }: Passage): boolean => (kinds?.includes(kind) ?? true) && (ids?.includes(id) ?? true);
  const chosen = stories
    .map((story) => ({ ...story, passages: story.passages.filter(isWanted) }))
    .filter((story) => story.passages.length > 0 && story.language === (language ?? story.language));
  if (chosen.length === 0) throw new SetupError("No passage of the set fits all of --language, --kind and --passage.");
  return chosen;
}

function watcherFor(terminal: Terminal, total: number): EvalWatcher {
  const said = new Set<string>();
  let done = 0;
  return {
    onTrial: () => terminal.progress(`${++done} of ${total} passages done`),
    onRetry(cause) {
      if (!said.has(cause)) terminal.warn(`Trying again, after ${cause}`);
      said.add(cause);
    },
  };
}

/** Returns the exit code: 0 however badly the model did, but 1 if a passage got no usable reply. */
export async function evaluate(environment: Environment, flags: EvalFlags): Promise<number> {
  const progress = new Terminal(process.stderr);
  const stories = choose(readEvalSet(flags.set), flags);
  // Read once, so that an edit during the run does not mix two models into one figure.
  const models = modelsOf(environment, (message) => progress.warn(message))();
  const [route] = models.routes("checker");
  if (!route) {
    throw new SetupError(
      `There is no model to measure: ${models.missing} is not set. \`longhand init\` sets it. The rehearsal model judges nothing, so it is not used here.`,
    );
  }

  const total = stories.flatMap(({ passages }) => passages).length;
  progress.line(
    `About ${total} ${total === 1 ? "call" : "calls"} to ${route.model} at ${route.baseUrl}, up to ${route.concurrency} at a time. A reply that cannot be used is asked for up to twice more.`,
  );
  if (models.isOff("checker")) progress.warn("The checker is switched off in longhand.yaml, so novels do not use it.");

  const stopping = stopSignal();
  // Each call in flight listens to it.
  setMaxListeners(0, stopping);
  const run = await withScratchDatabase(environment, progress, (db) => {
    // No staged novel is a rehearsal, so that address is never called.
    const gateway = createGateway({ db, models: () => models, onEnded() {}, stopping, rehearsalUrl: route.baseUrl });
    return runEval({ gateway, prompts: createPrompts(environment.home) }, stories, watcherFor(progress, total));
  });
  progress.live("");

  const report = reportOf(stories, run);
  if (flags.json) process.stdout.write(`${JSON.stringify(report)}\n`);
  else showReport(new Terminal(), report);
  return stopping.aborted ? 130 : report.isComplete ? 0 : 1;
}
