import type { Db } from "../../db/connect.js";
import { type Novel, updateNovel, withNovel } from "../../db/novels/novels.js";
import { Craft, type CraftEdit, mergeCraft } from "../../domain/checks/craft.js";
import type { Genre } from "../../domain/checks/genre.js";
import { createScanner, type Scanner } from "../../domain/checks/red-lines/scan.js";
import { type Brief, type BriefRequest, DEFAULT_CHAPTERS, resolveBrief } from "../../domain/novels/brief.js";
import { Refusal, type RefusalCause } from "../../domain/refusal.js";
import { detectLanguage, type Language } from "../../domain/text/language.js";
import { matchKey } from "../../domain/text/strings.js";
import type { Prompts } from "../../settings/prompts.js";
import { SettingsError } from "../../settings/settings-error.js";

export function scannerFor(prompts: Prompts, language: Language, craft?: Pick<Craft, "redLines">): Scanner {
  const { file, isBuiltIn } = prompts.redLines(language);
  return createScanner(file, language, { settings: craft?.redLines, isBuiltIn });
}

function refuse(code: RefusalCause, path: string, message: string): Refusal {
  return new Refusal("invalid", code, `\`${path}\` cannot be used. ${message}`, [{ path, message }]);
}

/** A fault in a file that a request names is that request's to hear of. */
function named<Value>(path: "preset" | "structure", load: () => Value): Value {
  try {
    return load();
  } catch (error) {
    throw error instanceof SettingsError ? refuse(`unusable-${path}`, path, error.message) : error;
  }
}

/** `within` is where in the request the settings stood. */
function validCraft(merged: CraftEdit, language: Language, prompts: Prompts, within: string): Craft {
  const { data: craft, error } = Craft.safeParse(merged);
  const [issue] = error?.issues ?? [];
  if (!craft) throw refuse("invalid-request", `${within}${issue?.path.join(".")}`, `It ${issue?.message}.`);

  const dials = Object.keys(prompts.dials(language));
  const dial = Object.keys(craft.dials).find((name) => !dials.includes(name));
  if (dial !== undefined) throw refuse("unknown-dial", `${within}dials.${dial}`, `The dials are ${dials.join(", ")}.`);
  const rules = [...prompts.redLines(language).file.rules, ...craft.redLines.add].map(({ name }) => name);
  const rule = craft.redLines.remove.find((name) => !rules.includes(name));
  if (rule !== undefined)
    throw refuse("unknown-rule", `${within}redLines.remove`, `No rule is called ${rule}. GET /red-lines lists them.`);
  return craft;
}

/** The pack whose name comes first in what the author typed. */
function genreFor(typed: string | null, genres: Genre[]): Genre | null {
  const place = ({ names }: Genre): number =>
    Math.min(...names.map((name) => matchKey(typed ?? "").indexOf(matchKey(name))).filter((at) => at >= 0));
  return genres.filter((genre) => place(genre) < Infinity).sort((a, b) => place(a) - place(b))[0] ?? null;
}

export interface ResolvedBrief {
  brief: Brief;
  craft: Craft;
  chapters: number;
  openEnded: boolean;
}

/** A request with its preset's defaults. The novel keeps a copy of its craft, so a later change to a preset leaves it alone. */
export function resolveRequest(request: BriefRequest, prompts: Prompts): ResolvedBrief {
  const language = request.language ?? detectLanguage(request.premise);
  const [standard, preset] = ["standard", request.preset ?? "standard"].map((name) =>
    named("preset", () => prompts.preset(name)),
  );
  const { chapters = preset?.brief.chapters ?? DEFAULT_CHAPTERS, openEnded = false } = request;
  const brief = resolveBrief({
    ...request,
    chapters,
    wordsPerChapter: request.wordsPerChapter ?? preset?.brief.wordsPerChapter?.[language],
    structure: request.structure ?? (openEnded ? undefined : preset?.brief.structure),
  });
  if (!named("structure", () => prompts.structure(language, brief.structure)).repeats && openEnded)
    throw refuse(
      "unusable-structure",
      "structure",
      `${brief.structure} ends with the book, and an open-ended novel needs one that repeats, such as serial.`,
    );

  const layers = [standard?.craft, standard?.[language], preset?.craft, preset?.[language], request.craft];
  const base = { genre: brief.genre ? genreFor(brief.genre, prompts.genres(language)) : null };
  return {
    brief,
    chapters,
    openEnded,
    craft: validCraft(layers.reduce<CraftEdit>(mergeCraft, base), language, prompts, "craft."),
  };
}

/** It counts from the next step. A draft that has been reviewed is judged by the new settings, and not read again. */
export function editCraft(db: Db, prompts: Prompts, novelId: string, edit: CraftEdit): Promise<Novel> {
  return withNovel(db, novelId, async (tx, novel) => {
    await updateNovel(tx, novel, {
      craft: validCraft(mergeCraft(novel.craft, edit), novel.brief.language, prompts, ""),
    });
    return novel;
  });
}
