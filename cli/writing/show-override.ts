import type { OverrideView } from "../../client/views.js";
import { oneLine } from "../../domain/text/strings.js";
import { shortId } from "../client/short-ids.js";
import type { Terminal } from "../terminal.js";

function reachOf({ fromChapter: from, toChapter: to }: OverrideView["parts"][number], chaptersDone: number): string {
  if (to === null) return from > 0 ? `From chapter ${from} on` : "From now on";
  const chapters = to === 0 ? "The foundation" : from === to ? `Chapter ${to}` : `Chapters ${from || 1} to ${to}`;
  return to <= chaptersDone && chaptersDone > 0 ? `${chapters}, spent` : chapters;
}

function stateOf({ withdrawnAt, isUnread, scopedBy }: OverrideView): string {
  if (withdrawnAt) return "withdrawn";
  if (scopedBy) return scopedBy === "author" ? "as you scoped it" : "as the coordinator understood it";
  return isUnread ? "not yet read" : "whole, since the coordinator could not read it";
}

export function showOverride(out: Terminal, override: OverrideView, chaptersDone: number): void {
  const { id, character, agent, parts, outlines } = override;
  const limits = [character && `about ${character}`, agent && `for the ${agent}`].filter(Boolean);
  out.line([`Override ${shortId(id)}`, ...limits, stateOf(override)].join(", "), "bold");
  for (const part of parts) out.line(`  ${reachOf(part, chaptersDone)}: ${oneLine(part.text)}`);
  for (const { chapter, summary, was } of outlines)
    out.line(
      was === null
        ? `  Your own outline of chapter ${chapter} is left as it is.`
        : `  The outline of chapter ${chapter} is now: ${summary}`,
      "dim",
    );
}
