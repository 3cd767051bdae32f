import type { Language } from "../../domain/text/language.js";
import { clip, oneLine } from "../../domain/text/strings.js";
import type { Draft } from "./assemble.js";
import type { Warning } from "./source.js";
import type { Wrap } from "./unwrap.js";

const MOST_OF_A_KIND = 10;

/** In characters: about 30,000 of Chinese, or 20,000 words of English. */
const HUGE_CHAPTER: Record<Language, number> = { zh: 30_000, en: 110_000 };

const ADVERTISEMENT =
  /https?:\/\/|[wｗ]{3}[.．]|\w\.(?:com|net|org|cc|cn)\b|[请請][记記]住本[站书書]|最新章[节節]|手[机機]用[户戶][请請]|[笔筆]趣[阁閣]|[无無][弹彈]窗|本章未完|txt下[载載]|小[说說][网網]|一秒[记記]住|首[发發]域名|read (?:the )?latest chapters?/i;

export function numberingWarnings(drafts: Draft[]): Warning[] {
  let last: Draft["heading"] | undefined;
  let mayRestart = false;
  return drafts.flatMap(({ heading, volume }, index) => {
    mayRestart ||= volume !== null;
    if (heading.number === null) return [];
    const [before, restarts] = [last, heading.number <= 1 && (mayRestart || last?.series !== heading.series)];
    [last, mayRestart] = [heading, false];
    const step = heading.number - (before?.number ?? 0);
    if (!before || step === 1 || restarts) return [];
    const [code, cause]: [Warning["code"], string] =
      step > 1
        ? [
            "numbering-gap",
            "A chapter may be missing, or its heading may have another form: check the file, or set the heading pattern",
          ]
        : ["numbering-repeat", "A chapter may be repeated, misnumbered or out of order: check the file"];
    return [
      { code, message: `${heading.label} follows ${before.label}. ${cause}.`, quote: before.label, chapter: index + 1 },
    ];
  });
}

export function textWarnings(text: string, chapter: number, language: Language): Warning[] {
  const warnings: Warning[] = [];
  if (text.length > HUGE_CHAPTER[language]) {
    const message = `This chapter has ${text.length} characters, so it may be several whose headings were not recognised. If so, set the heading pattern.`;
    warnings.push({ code: "chapter-huge", message, chapter });
  }
  const at = text.search(ADVERTISEMENT);
  if (at >= 0) {
    const near = clip(oneLine(text.slice(Math.max(0, at - 15), at + 45)), 60).toWellFormed();
    const message = `"${near}" looks like an advertisement. It was kept, since it may share a paragraph with the story: edit it out after importing.`;
    warnings.push({ code: "advertisement", message, quote: near, chapter });
  }
  return warnings;
}

export function wrapWarnings(wrap: Wrap | null): Warning[] {
  if (!wrap || wrap.marksParagraphs) return [];
  const message =
    "The text is hard-wrapped with neither blank lines nor indents between paragraphs, so a paragraph whose last line is full may have been joined to the next. Check the paragraphs after importing.";
  return [{ code: "paragraphs-uncertain", message }];
}

/** The first few warnings of each kind, and a count of the rest. */
export function bounded(warnings: Warning[]): Warning[] {
  const counts = new Map<Warning["code"], number>();
  const kept = warnings.filter(({ code }) => {
    counts.set(code, (counts.get(code) ?? 0) + 1);
    return (counts.get(code) ?? 0) <= MOST_OF_A_KIND;
  });
  const rest = [...counts].filter(([, count]) => count > MOST_OF_A_KIND);
  return [
    ...kept,
    ...rest.map(([code, count]) => ({
      code,
      more: count - MOST_OF_A_KIND,
      message: `${count - MOST_OF_A_KIND} more warnings of this kind are not listed.`,
    })),
  ];
}
