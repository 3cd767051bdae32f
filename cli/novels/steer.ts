import type { Body } from "../../client/api.js";
import { chapterRedoneBy } from "../../domain/runs/commands.js";
import { SetupError } from "../../runtime/setup-error.js";
import { type ClientFlags, EXIT } from "../client/connect.js";
import { shortId } from "../client/short-ids.js";
import { commandLine } from "../command-line.js";
import { askAtTerminal, confirmRedo, confirmRewind, findChapter, listChapters } from "../confirm-chapter.js";
import { type BudgetFlags, budgetFrom } from "../writing/brief-flags.js";
import { type NovelClient, onNovel, standingOf } from "./on-novel.js";
import { approveEdited, changesFields, type FieldFlags } from "./planning.js";

/** Says how the novel stands after a command, and that nothing will happen to it while Longhand is down. */
async function report(
  { load, out, aside, print, isBrief }: NovelClient,
  flags: ClientFlags,
  answer: object,
  said = "",
): Promise<void> {
  const novel = await load();
  print({ ...answer, novel }, () => out.line(`${said}${novel.title} is ${standingOf(novel)}.`));
  if (isBrief && novel.status === "running")
    aside.warn(
      `Longhand is not running. The novel goes on when it is: ${commandLine(flags, "watch", shortId(novel.id))}`,
    );
}

function steer(given: string, flags: ClientFlags, send: (client: NovelClient) => Promise<object>): Promise<void> {
  return onNovel(given, flags, async (client) => report(client, flags, await send(client)));
}

export interface ApproveFlags extends FieldFlags {
  checkpoint?: string;
  opening?: number;
  conception?: number;
}

export function approve(given: string, flags: ApproveFlags): Promise<void> {
  if (changesFields(flags)) return steer(given, flags, (client) => approveEdited(client, flags));
  const body = { checkpointId: flags.checkpoint, opening: flags.opening, conception: flags.conception };
  return steer(given, flags, ({ api, path }) => api.post("/novels/{id}/approve", { path, body }));
}

export function plainCommand(name: "pause" | "retry" | "cancel", given: string, flags: ClientFlags): Promise<void> {
  return steer(given, flags, ({ api, path }) => api.post(`/novels/{id}/${name}`, { path }));
}

export interface ResumeFlags extends ClientFlags, BudgetFlags {
  chapters?: number;
  reviewEvery?: number;
  rehearsal?: boolean;
}

export function resume(given: string, flags: ResumeFlags): Promise<void> {
  const { chapters, rehearsal, reviewEvery: everyChapters } = flags;
  const body: Body<"post", "/novels/{id}/resume"> = {
    chapters,
    rehearsal,
    budget: budgetFrom(flags),
    ...(everyChapters !== undefined && { checkpoints: { everyChapters, final: true }, onBlocked: "wait" }),
  };
  return steer(given, flags, ({ api, path }) => api.post("/novels/{id}/resume", { path, body }));
}

export interface OverrideFlags extends ClientFlags, Partial<Record<"forbid" | "require", string[]>> {
  chapter?: number;
  character?: string;
  standing?: boolean;
  redo?: boolean;
}

export function override(given: string, text: string, flags: OverrideFlags): Promise<void> {
  const { chapter, character, forbid, require, standing, redo } = flags;
  return onNovel(given, flags, async (client) => {
    const { checkpoint } = await client.load();
    const redone = await findChapter(client.api, client.path, chapterRedoneBy(flags, checkpoint));
    if (redone) await askAtTerminal((questions) => confirmRedo(questions, redone));
    const result = await client.api.post("/novels/{id}/override", {
      path: client.path,
      body: {
        text,
        chapter,
        character,
        forbid,
        require,
        standing,
        redo,
      },
    });
    const rules = (["forbid", "require"] as const).flatMap((rule) =>
      result[rule].length > 0 ? `The guards will ${rule}: ${result[rule].join(", ")}.\n` : [],
    );
    const see = `To see how it is understood: ${commandLine(flags, "overrides", given, shortId(result.id))}\n`;
    const again =
      checkpoint?.kind === "conception"
        ? "More conceptions will be offered."
        : `${redone ? `"${redone.heading}"` : "The work"} will be done again.`;
    await report(
      client,
      flags,
      result,
      `${result.effect === "redo" ? again : "The override is stored."}\n${rules.join("")}${see}`,
    );
  });
}

export type ProposalFlags = ClientFlags & Partial<Record<"accept" | "reject", string[]>>;

export function proposals(given: string, flags: ProposalFlags): Promise<void> {
  return onNovel(given, flags, async ({ api, path, out, aside, print }) => {
    const waiting = await api.all("/novels/{id}/proposals", { path });
    const full = (start: string): string => {
      const [only, another] = waiting.filter(({ id }) => id.startsWith(start.toLowerCase()));
      if (!only || another)
        throw new SetupError(`${only ? "More than one" : "No"} pending proposal has an id that starts with ${start}.`);
      return only.id;
    };
    const [accept, reject] = [flags.accept, flags.reject].map((ids) => (ids?.includes("all") ? "all" : ids?.map(full)));
    const { refused = [] } =
      (accept ?? reject) ? await api.post("/novels/{id}/proposals/decisions", { path, body: { accept, reject } }) : {};
    for (const { id, reason } of refused) aside.warn(`${shortId(id)} still waits. ${reason}`);
    if (refused.length > 0) process.exitCode = EXIT.conflict;
    const items = (accept ?? reject) ? await api.all("/novels/{id}/proposals", { path }) : waiting;
    const rows = items.map(({ id, chapter, change, reason, gist }) => [
      shortId(id),
      chapter,
      change.type,
      reason,
      gist,
    ]);
    print({ items, refused }, () =>
      items.length === 0
        ? out.line("Nothing waits.")
        : out.table([["Id", "Chapter", "Kind", "Why it waits", ""], ...rows]),
    );
  });
}

export function rewind(given: string, toChapter: number, flags: ClientFlags): Promise<void> {
  return onNovel(given, flags, async (client) => {
    const chapters = await listChapters(client.api, client.path);
    await askAtTerminal((questions) => confirmRewind(questions, chapters.slice(toChapter)));
    const result = await client.api.post("/novels/{id}/rewind", { path: client.path, body: { toChapter } });
    const last = chapters[toChapter - 1];
    await report(
      client,
      flags,
      result,
      `Rewound to chapter ${toChapter}${last ? `, "${last.heading}"` : ""}. All that was is kept on the shelf, as ${shortId(result.shelfId)}.\n`,
    );
  });
}

export function fork(given: string, atChapter: number, flags: ClientFlags): Promise<void> {
  return onNovel(given, flags, async ({ api, path, out, print }) => {
    const novel = await api.post("/novels/{id}/fork", { path, body: { atChapter } });
    print(novel, () =>
      out.line(`The fork is idle. To go on with it:\n  ${commandLine(flags, "write --novel", shortId(novel.id))}`),
    );
  });
}
