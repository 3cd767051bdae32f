import { isDeepStrictEqual } from "node:util";
import type { Reply } from "../../client/api.js";
import { Material } from "../../domain/novels/brief.js";
import { type AuthorSecrets, listSecrets } from "../../domain/planning/author-secrets.js";
import { linesOf } from "../../domain/planning/cast-sheet.js";
import { oneLine } from "../../domain/text/strings.js";
import type { ClientFlags } from "../client/connect.js";
import { shortId } from "../client/short-ids.js";
import { commandLine } from "../command-line.js";
import { showSections } from "../writing/sections.js";
import { onNovel } from "./on-novel.js";
import { changesFields, type FieldFlags, withChangedFields } from "./planning.js";

/** A line of secrets may begin with the chapter in which it comes out, as "12: ...". */
const DATED = /^(\d+)[:：]\s*(.+)$/;

function fieldsOf(view: Reply<"get", "/novels/{id}/material">): Record<string, string> {
  const secrets = listSecrets(view.secrets).map(({ text, revealIn }) =>
    revealIn ? `${revealIn}: ${oneLine(text)}` : text,
  );
  const parts = Material.keyof().options.map((part) => [part, [view[part] ?? []].flat().join("\n")] as const);
  return { ...Object.fromEntries(parts), secrets: secrets.join("\n") };
}

function parseSecrets(lines: string): AuthorSecrets {
  return linesOf(lines).map((line) => {
    const [, chapter, text] = DATED.exec(line) ?? [];
    return text ? { text, revealIn: Number(chapter) } : line;
  });
}

export interface MaterialFlags extends FieldFlags {
  replot: boolean;
}

export function material(given: string, flags: MaterialFlags): Promise<void> {
  return onNovel(given, flags, async (client) => {
    const { api, path, out, print } = client;
    const view = await api.get("/novels/{id}/material", { path });
    const filled = Object.entries(fieldsOf(view)).filter(([, text]) => text);
    if (!changesFields(flags))
      return print(view, () =>
        filled.length === 0
          ? out.line("It has no material. --edit adds some.")
          : showSections(
              out,
              filled.map(([name, text]) => [name, text.split("\n")]),
            ),
      );

    await withChangedFields(client, flags, fieldsOf(view), async (changed) => {
      const secrets = typeof changed.secrets === "string" ? { secrets: parseSecrets(changed.secrets) } : {};
      const base = Object.fromEntries(Object.entries(view).filter(([name]) => name in changed));
      const body = { ...changed, ...secrets, replot: flags.replot, base };
      const saved = await api.patch("/novels/{id}/material", { path, body });
      print(saved, () => {
        out.line(
          isDeepStrictEqual(saved, view) ? "Nothing was changed." : `Changed ${Object.keys(changed).join(", ")}.`,
        );
        if (saved.castIsUnread) out.line("The cast sheet is read into the bible before the next chapter.");
        if (saved.willReplot) out.line("The coming chapters are plotted again before the next is begun.");
      });
    });
  });
}

export type SequelFlags = ClientFlags & { title?: string; chapters?: number };

export function sequel(given: string, premise: string, flags: SequelFlags): Promise<void> {
  return onNovel(given, flags, async ({ api, path, out, print }) => {
    const body = { premise, title: flags.title, chapters: flags.chapters };
    const novel = await api.post("/novels/{id}/sequel", { path, body });
    print(novel, () => {
      for (const notice of novel.notices) out.warn(notice);
      const { drafts = 0, undecided = 0 } = novel.series ?? {};
      if (drafts + undecided > 0) out.warn(`Left behind: ${drafts} drafts, and ${undecided} undecided proposals.`);
      out.line(
        `Book ${novel.series?.number} is idle. To have it written:\n  ${commandLine(flags, "write --novel", shortId(novel.id))}`,
      );
    });
  });
}
