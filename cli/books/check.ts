import type { Contradiction } from "../../client/views.js";
import type { BookCheck } from "../../domain/revising/contradictions.js";
import { withoutMarks } from "../../domain/text/marks.js";
import { oneLine } from "../../domain/text/strings.js";
import { SetupError } from "../../runtime/setup-error.js";
import type { Client, ClientFlags } from "../client/connect.js";
import { followJob } from "../client/follow-job.js";
import { shortId } from "../client/short-ids.js";
import { commandLine } from "../command-line.js";
import { agrees, listChapters } from "../confirm-chapter.js";
import { type NovelClient, onNovel } from "../novels/on-novel.js";
import { Questions } from "../questions.js";
import { stopSignal } from "../stop-signal.js";

export interface CheckFlags extends ClientFlags {
  from?: number;
  to?: number;
  estimate?: boolean;
  yes?: boolean;
  report?: boolean;
  dismiss?: string;
  rehearsal?: boolean;
}

async function showReport({ api, out }: Client, flags: ClientFlags, id: string, items: Contradiction[]): Promise<void> {
  const chapters = await listChapters(api, { id });
  const place = ({ chapter, quote }: Contradiction["earlier"]): void =>
    out.line(`  ${chapters[chapter - 1]?.heading ?? chapter}: ${oneLine(withoutMarks(quote))}`);
  out.line(`${items.length || "No"} contradiction${items.length === 1 ? "" : "s"} on record.`);
  for (const one of items) {
    out.line(`\n${shortId(one.findingId)}  ${one.message}${one.severity === "warning" ? " (unsure)" : ""}`, "bold");
    for (const quoted of [one.earlier, one, ...one.repeats]) place(quoted);
    if (one.fix) out.line(`  ${one.fix}`, "dim");
  }
  if (items.length > 0) out.line(`\nTo dismiss one:\n  ${commandLine(flags, "check", shortId(id), "--dismiss <id>")}`);
}

export async function showCheck(client: Client, flags: ClientFlags, id: string, result: BookCheck): Promise<void> {
  const { checked, unproven, contradictions } = result;
  client.out.line(`Chapters checked: ${checked}.`);
  if (unproven > 0) client.out.line(`Findings left out, for want of two quotes from the book: ${unproven}.`, "dim");
  await showReport(client, flags, id, contradictions);
}

async function dismiss({ api, path, out, print }: NovelClient, given: string): Promise<void> {
  const { items } = await api.get("/novels/{id}/contradictions", { path });
  const [found, another] = items.filter(({ findingId }) => given !== "" && findingId.startsWith(given.toLowerCase()));
  if (!found || another)
    throw new SetupError(`${found ? "More than one" : "No"} contradiction has an id that starts with ${given}.`);
  for (const { findingId } of [found, ...found.repeats])
    await api.patch("/novels/{id}/findings/{entryId}", {
      path: { ...path, entryId: findingId },
      body: { status: "dismissed" },
    });
  print({ ...found, status: "dismissed" }, () => out.line("Dismissed."));
}

async function consents(): Promise<boolean> {
  const questions = new Questions(stopSignal());
  return agrees(questions, "Check it?").finally(() => questions.close());
}

async function start(client: NovelClient, flags: CheckFlags): Promise<void> {
  const { api, path, out, aside, print } = client;
  const { from, to, rehearsal } = flags;
  const estimate = await api.get("/novels/{id}/book-check/estimate", { path, query: { from, to } });
  const { calls, inputTokens, outputTokens, cost, currency } = estimate;
  const price = cost === null ? "" : `, ${cost.toFixed(cost < 1 ? 4 : 2)} ${currency}`;
  const said = `Checking would take about ${calls.toLocaleString("en")} calls, ${(inputTokens + outputTokens).toLocaleString("en")} tokens${price}.`;
  const isAgreed = flags.yes || rehearsal;
  if (flags.estimate || (flags.json && !isAgreed)) return print(estimate, () => out.line(said));
  aside.line(said);
  if (!isAgreed && !(await consents()))
    throw new SetupError("Nothing was spent. To check without being asked, add --yes.");

  const { jobId } = await api.post("/novels/{id}/book-check", { path, body: { from, to, rehearsal } });
  const result = await followJob<BookCheck>(client, flags, jobId);
  if (flags.json) print(result, () => {});
  else await showCheck(client, flags, path.id, result);
}

export function check(novel: string, flags: CheckFlags): Promise<void> {
  const { from, to, report, estimate } = flags;
  const work = async (client: NovelClient): Promise<void> => {
    if (flags.dismiss !== undefined) return dismiss(client, flags.dismiss);
    if (!report) return start(client, flags);
    const found = await client.api.get("/novels/{id}/contradictions", { path: client.path, query: { from, to } });
    if (flags.json) client.print(found, () => {});
    else await showReport(client, flags, client.path.id, found.items);
  };
  return onNovel(novel, flags, work, { needsWorker: !report && !estimate && flags.dismiss === undefined });
}
