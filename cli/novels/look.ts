import type { Query } from "../../client/api.js";
import type { ChapterHead, NovelView } from "../../client/views.js";
import { cacheHitRate, type Usage } from "../../domain/calls/usage.js";
import type { Jobs } from "../../domain/jobs/jobs.js";
import { type ClientFlags, EXIT, withClient } from "../client/connect.js";
import { followJob } from "../client/follow-job.js";
import { shortId } from "../client/short-ids.js";
import { commandLine } from "../command-line.js";
import { stopSignal } from "../stop-signal.js";
import { showCheckpoint } from "../writing/show-checkpoint.js";
import { watch } from "../writing/watch.js";
import { describeUsage } from "../writing/write.js";
import { type NovelClient, onNovel, standingOf } from "./on-novel.js";

export type ListFlags = ClientFlags & Pick<Query<"get", "/novels">, "place">;

export function list(flags: ListFlags): Promise<void> {
  return withClient(flags, async ({ api, out, print }) => {
    const waits = ({ checkpoint }: NovelView): number => Number(checkpoint !== null);
    const items = (await api.all("/novels", { query: { place: flags.place } })).sort((a, b) => waits(b) - waits(a));
    print({ items }, () => {
      if (items.length === 0)
        return out.line(`There are none. To start one:\n  ${commandLine(flags, 'write "<premise>"')}`);
      out.table([
        ["Id", "Title", "Chapters", "Status"],
        ...items.map((one) => [
          shortId(one.id),
          one.title,
          `${one.chaptersDone}/${one.chaptersPlanned}`,
          standingOf(one),
        ]),
      ]);
    });
  });
}

function showStanding({ out }: NovelClient, novel: NovelView, flags: ClientFlags): void {
  const id = shortId(novel.id);
  out.line(novel.title, "bold");
  out.line(`${standingOf(novel)}; ${novel.chaptersDone} of ${novel.chaptersPlanned} chapters; ${describeUsage(novel)}`);
  for (const notice of novel.notices) out.warn(notice);
  if (novel.providerWait) out.line(`To try now: ${commandLine(flags, "retry", id)}`);
  if (novel.pendingProposals > 0)
    out.line(`${novel.pendingProposals} proposals wait: ${commandLine(flags, "proposals", id)}`);
  if (novel.checkpoint)
    out.line(
      `${novel.checkpoint.reason}\n  ${commandLine(flags, "approve", id, novel.checkpoint.kind === "conception" && "[--conception N] [--edit]")}\n  ${commandLine(flags, "override", id, '"<what to change>"')}`,
    );
}

export function status(given: string, flags: ClientFlags): Promise<void> {
  return onNovel(given, flags, async (client) => {
    const novel = await client.load();
    if (novel.checkpoint && !flags.json)
      showCheckpoint(client.out, await client.api.get("/novels/{id}/checkpoint", { path: client.path }));
    client.print(novel, () => showStanding(client, novel, flags));
  });
}

export function follow(given: string, flags: ClientFlags): Promise<void> {
  const work = async (client: NovelClient): Promise<void> => {
    const stopped = stopSignal();
    let novel = await client.load();
    for (; novel.status === "running" && !stopped.aborted; novel = await client.load())
      await watch(client.api, flags.json ? client.aside : client.out, novel, stopped);
    client.print(novel, () => showStanding(client, novel, flags));
    process.exitCode = stopped.aborted ? EXIT.interrupted : novel.status === "completed" ? 0 : EXIT.waits;
  };
  return onNovel(given, flags, work, { needsWorker: true });
}

export function read(given: string, number: number | undefined, flags: ClientFlags): Promise<void> {
  return onNovel(given, flags, async ({ api, path, out, aside, print, load }) => {
    if ((await load()).rehearsal) aside.warn("This is a rehearsal: the text is filler.");
    if (number === undefined) {
      const items = await api.all("/novels/{id}/chapters", { path });
      const marks = ({ passed, released, read: isRead }: ChapterHead): string =>
        [released && "released", !passed && "has findings", !isRead && "unread"].filter(Boolean).join(", ");
      return print({ items }, () =>
        out.table([
          ["No.", "Chapter", "Words", ""],
          ...items.map((one) => [one.number, `${one.label} ${one.title}`, one.words, marks(one)]),
        ]),
      );
    }
    const chapter = await api.get("/novels/{id}/chapters/{n}", { path: { ...path, n: number } });
    print(chapter, () => {
      out.line(`${chapter.label} ${chapter.title}`.trim(), "bold");
      out.line(`\n${chapter.text}`);
    });
  });
}

export function cost(given: string, flags: ClientFlags): Promise<void> {
  return onNovel(given, flags, async ({ api, path, out, print }) => {
    const usage = await api.get("/novels/{id}/usage", { path });
    const { remaining } = await api.get("/novels/{id}/estimate", { path });
    const row = (
      name: string,
      spent: Pick<Usage, "calls" | "inputTokens" | "cachedTokens" | "outputTokens" | "cost" | "partlyPriced">,
    ): (string | number)[] => [
      name,
      spent.calls,
      spent.inputTokens,
      cacheHitRate(spent),
      spent.outputTokens,
      spent.cost ?? (spent.partlyPriced ? `at least ${spent.partlyPriced.cost}` : "-"),
    ];
    print({ ...usage, remaining }, () =>
      out.table([
        ["", "Calls", "Tokens in", "Cached", "Tokens out", usage.currency],
        ...usage.byAgent.map((one) => row(one.agent, one)),
        row("Spent", usage),
        row("Still to come, about", remaining),
      ]),
    );
  });
}

export function ask(
  given: string,
  question: string,
  flags: ClientFlags & { asOf?: number; followUp?: boolean; rehearsal?: boolean },
): Promise<void> {
  const work = async (client: NovelClient): Promise<void> => {
    const { api, path, out, print } = client;
    const { jobId } = await api.post("/novels/{id}/questions", {
      path,
      body: {
        question,
        asOf: flags.asOf,
        followsUp: flags.followUp,
        rehearsal: flags.rehearsal,
      },
    });
    const result = await followJob<Jobs["question"]["result"]>(client, flags, jobId);
    const { chapters } = await api.get("/novels/{id}/contents", { path });
    print(result, () => {
      out.line(result.answer);
      for (const { chapter, quote } of result.quotes)
        out.line(`  ${chapters[chapter - 1]?.label || `Chapter ${chapter}`}: ${quote}`, "dim");
      if (result.proposalIds?.length) out.line(`Its changes wait for you: longhand proposals ${given}`);
      if (result.quotes.length === 0) out.warn("No passage of the book was found that supports this.");
    });
  };
  return onNovel(given, flags, work, { needsWorker: true });
}
