// The studio bundles this file, to copy a chapter.
import type { Language } from "./language.js";
import { isSceneBreak, parseMarks, type StyledText, withoutMarks } from "./marks.js";

/**
 * Chinese platforms indent and space paragraphs themselves, so an indent would be doubled and a blank line would be an
 * empty paragraph. English ones part paragraphs at a blank line.
 */
const BETWEEN_PARAGRAPHS: Record<Language, string> = { zh: "\n", en: "\n\n" };
/** Readers would take asterisks for words that the platform's filter has struck out. */
const SCENE_BREAK: Record<Language, string> = { zh: "◇ ◇ ◇", en: "• • •" };

function htmlOf({ text, italic, bold }: StyledText): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const inner = italic ? `<em>${escaped}</em>` : escaped;
  return bold ? `<strong>${inner}</strong>` : inner;
}

/** A chapter's text with no marks, for a plain box, and with its styles, for a rich-text one. */
export function forPlatform(stored: string, language: Language): { text: string; html: string } {
  const paragraphs = stored
    .split(/[\r\n]+/)
    .map((line) => (isSceneBreak(line) ? SCENE_BREAK[language] : line.trim()))
    .filter(Boolean);
  return {
    text: paragraphs.map(withoutMarks).join(BETWEEN_PARAGRAPHS[language]),
    html: paragraphs.map((one) => `<p>${parseMarks(one).map(htmlOf).join("")}</p>`).join(""),
  };
}
