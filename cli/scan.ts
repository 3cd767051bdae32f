import { detectLanguage, Language } from "../domain/text/language.js";
import { oneLine } from "../domain/text/strings.js";
import { SetupError } from "../runtime/setup-error.js";
import type { Environment } from "../server/environment.js";
import { scannerFor } from "../services/novels/craft.js";
import { createPrompts } from "../settings/prompts.js";
import { readFirst } from "../settings/read-first.js";
import { Terminal } from "./terminal.js";

export interface ScanFlags {
  language?: string;
  skipDialogue?: boolean;
  json?: boolean;
}

/** A line that stops in mid-sentence and has another under it was wrapped. Joining the two keeps every offset. */
function unwrap(text: string): string {
  return text.replace(/(?<=[a-z,;])\n(?=[a-zA-Z])/g, " ");
}

/** Needs no server. Each hit is listed as file:line:column, which an editor can follow. */
export function scan({ home }: Environment, path: string, flags: ScanFlags): void {
  const terminal = new Terminal();
  const text = readFirst([path])?.text;
  if (text === undefined) throw new SetupError(`There is no file ${path}.`);
  const language = Language.safeParse(flags.language ?? detectLanguage(text.slice(0, 100_000))).data;
  if (!language) throw new SetupError("--language must be zh or en.");

  const { hits, perThousand } = scannerFor(createPrompts(home), language)(unwrap(text), {
    skipDialogue: flags.skipDialogue,
  });
  let [line, lineStart, nextBreak] = [1, 0, text.indexOf("\n")];
  const placed = hits.map(({ rule, start, quote }) => {
    for (; nextBreak >= 0 && nextBreak < start; nextBreak = text.indexOf("\n", lineStart))
      [line, lineStart] = [line + 1, nextBreak + 1];
    return { rule, line, column: start - lineStart + 1, quote };
  });
  if (flags.json) return void process.stdout.write(`${JSON.stringify({ hits: placed, perThousand })}\n`);
  for (const hit of placed) terminal.line(`${path}:${hit.line}:${hit.column}  ${hit.rule}  ${oneLine(hit.quote)}`);
  terminal.line(
    `${hits.length} ${hits.length === 1 ? "hit" : "hits"}, ${Number(perThousand.toFixed(2))} per 1,000 ${language === "zh" ? "characters" : "words"}`,
    "bold",
  );
}
