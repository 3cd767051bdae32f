import type { Language } from "../../text/language.js";
import { isSceneBreak } from "../../text/marks.js";
import { paragraphsOf } from "../../text/paragraphs.js";
import type { TextSpan } from "../../text/quotes.js";
import type { GuardFinding } from "./guard.js";
import { findingAt, type Reading, SPEECH } from "./reading.js";

const MESSAGES: Record<Language, Record<"broken" | "unstopped" | "heaped", string>> = {
  zh: {
    broken: "文字被标点切成了碎片。请写成完整的句子。",
    unstopped: "这一大段没有标点。请断句。",
    heaped: "标点堆成了一串。请删去多余的。",
  },
  en: {
    broken: "The prose has fallen into fragments between marks. Write whole sentences.",
    unstopped: "This long stretch has no punctuation. Divide it into sentences.",
    heaped: "Punctuation marks are heaped up here. Cut the surplus.",
  },
};

const BREAK = String.raw`(?:[…—–]{1,6}|[-.。·]{2,8}|(?:\. ){2}\.)`;
const FRAGMENT = String.raw`(?:\p{sc=Han}{1,2}|[\p{sc=Latin}'’]{1,14})`;
/** A word or two characters at a time, between dashes or ellipses; or a single character at a time between commas. */
const STAMMER = new RegExp(
  String.raw`${FRAGMENT}(?: ?${BREAK} ?${FRAGMENT}){5,400}|(?:\p{sc=Han}[，。！,.]){14,400}`,
  "gu",
);
const PIECES = /[\p{L}'’]+/gu;
const UNSTOPPED = /[\p{L}\p{N} '’]+/gu;
const HEAP = /[，。、；：！？,;:!?]{12,}|[….—-]{40,}/g;

/** A countdown or an itinerary runs to a dozen fragments, and a dying man may gasp line after line. These are no longer a choice. */
const DECAYED = { told: 20, spoken: 30, heap: 100 };
const LONGEST_UNSTOPPED = { han: 200, words: 180 };

export function decay({ text, narration, language }: Reading): GuardFinding[] {
  const messages = MESSAGES[language];
  const spanOf = ({ 0: found, index }: RegExpExecArray, offset = 0): TextSpan => ({
    start: offset + index,
    end: offset + index + found.length,
  });

  const stammers = Array.from(text.matchAll(STAMMER), (match) => ({
    ...spanOf(match),
    pieces: match[0].match(PIECES)?.length ?? 0,
    isSpoken: narration[match.index] === SPEECH,
  }));
  const told = stammers.filter(({ isSpoken }) => !isSpoken);
  const piecesIn = (all: typeof stammers): number => all.reduce((sum, { pieces }) => sum + pieces, 0);
  const isDecayed = piecesIn(told) >= DECAYED.told || stammers.some(({ pieces }) => pieces >= DECAYED.spoken);
  const broken = (isDecayed || piecesIn(stammers) >= DECAYED.spoken ? stammers : told).map((span) =>
    findingAt(text, span, {
      rule: "punctuation",
      severity: isDecayed ? "blocker" : "warning",
      message: messages.broken,
      reach: stammers.length > 5 ? "chapter" : "passage",
    }),
  );

  const unstopped = Array.from(text.matchAll(UNSTOPPED))
    .filter(([run]) => run.length >= LONGEST_UNSTOPPED.han)
    .filter(
      ([run]) =>
        (run.match(/\p{sc=Han}/gu)?.length ?? 0) >= LONGEST_UNSTOPPED.han ||
        run.split(/ +/).length >= LONGEST_UNSTOPPED.words,
    )
    .map((match) =>
      findingAt(text, spanOf(match), { rule: "punctuation", severity: "blocker", message: messages.unstopped }),
    );

  const heaped = paragraphsOf(text)
    // A line of dashes alone is a rule between scenes.
    .filter((paragraph) => !/^[-—*=\s]+$/.test(paragraph.text) && !isSceneBreak(paragraph.text.slice(0, 200)))
    .flatMap((paragraph) => Array.from(paragraph.text.matchAll(HEAP), (match) => spanOf(match, paragraph.start)))
    .map((span) => {
      const severity = span.end - span.start >= DECAYED.heap ? "blocker" : "warning";
      return findingAt(text, span, { rule: "punctuation", severity, message: messages.heaped });
    });
  return [...broken, ...unstopped, ...heaped];
}
