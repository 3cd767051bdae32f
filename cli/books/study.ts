import { stringify } from "yaml";
import type { Query } from "../../client/api.js";
import type { Scouting, Trends } from "../../domain/research/rankings.js";
import type { Study } from "../../domain/research/study.js";
import type { BookCheck } from "../../domain/revising/contradictions.js";
import { SetupError } from "../../runtime/setup-error.js";
import { type Client, type ClientFlags, withClient } from "../client/connect.js";
import { followJob } from "../client/follow-job.js";
import { fullId, shortId } from "../client/short-ids.js";
import { commandLine } from "../command-line.js";
import { type BudgetFlags, budgetFrom } from "../writing/brief-flags.js";
import { showCheck } from "./check.js";
import { fileToSend } from "./files.js";

const WITH_WORKER = { needsWorker: true };

function showStudy({ out }: Client, { title, lessons, chapters }: Study, id: string, flags: ClientFlags): void {
  out.line(title, "bold");
  for (const { chapter, traits, pace, payoffs, endingKind, hook } of chapters)
    out.line(
      `${String(chapter).padStart(4)}  ${String(traits.words).padStart(6)} words  pace ${pace}  ${payoffs.length} payoffs  ${endingKind}: ${hook}`,
    );
  out.line(`\n${stringify(lessons, { lineWidth: 0 })}`);
  out.line(`To borrow from it:\n  ${commandLine(flags, 'write "<premise>" --study', shortId(id))}`);
}

function showTrends({ out }: Client, { books, genres, tags, titlePatterns, titleWords }: Trends): void {
  out.line(`${books} books`, "bold");
  for (const [name, tallies] of Object.entries({
    Genres: genres,
    Tags: tags,
    "Shapes of title": titlePatterns,
    "Words in titles": titleWords,
  })) {
    if (tallies.length > 0)
      out.line(
        `${name}: ${tallies
          .slice(0, 12)
          .map((one) => `${one.name} (${one.count})`)
          .join(", ")}`,
      );
  }
}

function showScouting(client: Client, { trends, premises }: Scouting): void {
  showTrends(client, trends);
  for (const { title, genre, premise, why, cites } of premises) {
    client.out.line(`\n${title} (${genre})`, "bold");
    client.out.line(`${premise}\n${why}`);
    for (const row of cites) client.out.line(`  ${row.list}, no. ${row.rank}: ${row.title}`, "dim");
  }
}

async function showResult(client: Client, flags: ClientFlags, id: string): Promise<void> {
  const result = await followJob(client, flags, id);
  const job = await client.api.get("/jobs/{jobId}", { path: { jobId: id } });
  if (job.kind === "check" && !flags.json) return showCheck(client, flags, job.novelId, result as BookCheck);
  client.print(job, () => {
    if (job.kind === "study") showStudy(client, result as Study, id, flags);
    else if (job.kind === "scouting") showScouting(client, result as Scouting);
    else client.out.line(stringify(result, { lineWidth: 0 }));
  });
}

export interface StudyFlags extends ClientFlags {
  chapters?: number;
  rehearsal?: boolean;
}

export function study(novel: string, flags: StudyFlags): Promise<void> {
  const { chapters, rehearsal } = flags;
  const work = async (client: Client): Promise<void> => {
    const path = { id: await fullId(client.api, novel) };
    const { jobId } = await client.api.post("/novels/{id}/study", {
      path,
      body: {
        chapters,
        rehearsal,
      },
    });
    await showResult(client, flags, jobId);
  };
  return withClient(flags, work, WITH_WORKER);
}

export interface ScoutFlags extends ClientFlags {
  preview?: boolean;
  premises?: number;
  language?: Query<"post", "/rankings">["language"];
  encoding?: string;
  rehearsal?: boolean;
}

export async function scout(paths: string[], flags: ScoutFlags): Promise<void> {
  const { preview, premises, language, encoding, rehearsal } = flags;
  const form = new FormData();
  for (const { name, blob } of await Promise.all(paths.map(fileToSend))) form.append("file", blob, name);
  const work = async (client: Client): Promise<void> => {
    const scouted = await client.api.post("/rankings", {
      query: { preview: preview?.toString(), premises, language, encoding, rehearsal: rehearsal?.toString() },
      body: form,
    });
    for (const warning of scouted.warnings) client.aside.warn(warning);
    if (scouted.jobId) await showResult(client, flags, scouted.jobId);
    else client.print(scouted, () => showTrends(client, scouted.trends));
  };
  await withClient(flags, work, { needsWorker: !preview });
}

export interface JobFlags extends ClientFlags, BudgetFlags {
  approve?: boolean;
  cancel?: boolean;
  rehearsal?: true;
}

export function job(given: string, flags: JobFlags): Promise<void> {
  const approval = { rehearsal: flags.rehearsal, budget: budgetFrom(flags) };
  if (!flags.approve && (approval.rehearsal || approval.budget))
    throw new SetupError("--rehearsal and a budget change how a waiting job tries again, so they need --approve.");
  const work = async (client: Client): Promise<void> => {
    const id = await fullId(client.api, given, "jobs");
    if (flags.cancel)
      return client.print(await client.api.post("/jobs/{jobId}/cancel", { path: { jobId: id } }), () =>
        client.out.line("Cancelled."),
      );
    if (flags.approve) await client.api.post("/jobs/{jobId}/approve", { path: { jobId: id }, body: approval });
    await showResult(client, flags, id);
  };
  return withClient(flags, work, { needsWorker: !flags.cancel });
}
