import type { OverrideView } from "../../client/views.js";
import type { ScopedWords } from "../../domain/runs/overrides.js";
import { SetupError } from "../../runtime/setup-error.js";
import type { ClientFlags } from "../client/connect.js";
import { showOverride } from "../writing/show-override.js";
import { onNovel } from "./on-novel.js";

export interface OverridesFlags extends ClientFlags {
  part?: string[];
  whole?: boolean;
  withdraw?: boolean;
}

function partOf(given: string): ScopedWords {
  const [, from, dash, to, text] = /^(\d+)(-)?(\d*)=([^]+)$/.exec(given) ?? [];
  if (!text)
    throw new SetupError(
      `--part ${given} names no chapters. Give "4=words", "4-6=words", or "4-=words" for chapter 4 on.`,
    );
  return { text, fromChapter: Number(from), toChapter: dash && !to ? null : Number(to || from) };
}

export function overrides(given: string, start: string | undefined, flags: OverridesFlags): Promise<void> {
  const parts = flags.whole ? [] : flags.part?.map(partOf);
  if (!start && (parts || flags.withdraw)) throw new SetupError("Name the override, by the start of its id.");
  return onNovel(given, flags, async ({ api, path, out, print, load }) => {
    const list = async (): Promise<OverrideView[]> =>
      (await api.all("/novels/{id}/overrides", { path })).filter(({ id, withdrawnAt }) =>
        start ? id.startsWith(start.toLowerCase()) : !withdrawnAt,
      );
    if (start) {
      const [only, another] = await list();
      if (!only || another)
        throw new SetupError(`${only ? "More than one" : "No"} override has an id that starts with ${start}.`);
      const its = { ...path, overrideId: only.id };
      if (parts) await api.patch("/novels/{id}/overrides/{overrideId}", { path: its, body: { parts } });
      if (flags.withdraw) await api.delete("/novels/{id}/overrides/{overrideId}", { path: its });
    }
    const [items, { chaptersDone }] = [await list(), await load()];
    print({ items }, () => {
      if (items.length === 0) out.line("There are none.");
      for (const override of items) showOverride(out, override, chaptersDone);
    });
  });
}
