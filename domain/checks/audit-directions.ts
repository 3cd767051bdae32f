import type { Extraction } from "../bible/extraction.js";
import type { Language } from "../text/language.js";
import { type AuditedChapter, type Book, faultsFor, type Metric, type MetricName } from "./audit.js";
import type { Thresholds } from "./craft.js";
import type { Report } from "./report.js";
import { type Finding, type Marks, WHOLE_CHAPTER } from "./review.js";
import type { Traits } from "./traits.js";

interface Asked {
  least: number;
  most: number;
  words: number;
  unchanged: string[];
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const DIRECTIONS: Record<Language, Partial<Record<MetricName, (asked: Asked) => string>>> = {
  zh: {
    completeness: () => "段落太少，把各场戏写完整。",
    length: ({ words }) => `篇幅不够，把单薄的场面写透，全章不少于${words}字。`,
    dialogue: ({ least, most }) => `让对话占到全章的${percent(least)}至${percent(most)}。`,
    arcs: ({ unchanged }) => `用一件事让读者看见${unchanged.join("、")}和开篇时不一样了。`,
    threads: () => "把还悬着的伏笔收掉。",
    theme: () => "让本章的抉择碰到全书的主题，不要说破。",
    senses: ({ least }) => `最要紧的那一场里，至少写到${least}种感官。`,
  },
  en: {
    completeness: () => "It has too few paragraphs. Play its scenes out in full.",
    length: ({ words }) => `It is short. Deepen its thin scenes, to at least ${words} words in all.`,
    dialogue: ({ least, most }) => `Bring dialogue to between ${percent(least)} and ${percent(most)} of it.`,
    arcs: ({ unchanged }) => `Show in an act that ${unchanged.join(" and ")} changed since the book began.`,
    threads: () => "Pay off the threads that are still open.",
    theme: () => "Let its choice bear on the book's theme, without stating it.",
    senses: ({ least }) => `Put at least ${least} senses into its key scene.`,
  },
};

/** What a chapter's revision must mend, for the metrics that it makes the book fail. */
export function directionsFor(chapter: AuditedChapter, metrics: Metric[], book: Book, language: Language): Finding[] {
  const unchanged = book.protagonists.filter(({ changes }) => !changes).map(({ name }) => name);
  return metrics
    .filter(({ chapters }) => chapters.includes(chapter.number))
    .flatMap(({ name, threshold }): Finding[] => {
      const message = DIRECTIONS[language][name]?.({
        least: 0,
        most: 1,
        ...threshold,
        words: book.wordsPerChapter,
        unchanged,
      });
      const whole = { ...WHOLE_CHAPTER, by: "audit", severity: "blocker" } as const;
      return message ? [{ ...whole, rule: name, message }] : faultsFor(name, chapter);
    });
}

/** Whether a revision has moved in the direction that a finding asked for. A fault that a reviewer found is gone once it passes. */
export function isImproved(
  { by, rule }: Finding,
  before: Report,
  after: { traits: Traits; marks: Marks; extraction: Extraction },
  thresholds: Thresholds,
): boolean {
  const { least = 0, most = 1 } = thresholds.dialogue ?? {};
  const miss = ({ dialogueShare }: Traits): number => Math.max(0, least - dialogueShare, dialogueShare - most);
  const gains: Record<string, boolean> = {
    completeness: after.traits.paragraphs > before.traits.paragraphs,
    length: after.traits.words > before.traits.words,
    dialogue: miss(after.traits) < miss(before.traits),
    arcs: after.marks.changed.some((name) => !before.marks?.changed.includes(name)),
    threads: after.extraction.threads.some(({ change }) => change === "resolved"),
    theme: after.marks.theme,
    senses: after.marks.senses > (before.marks?.senses ?? 0),
  };
  return by !== "audit" || (gains[rule] ?? true);
}
