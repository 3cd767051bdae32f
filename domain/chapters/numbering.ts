import { chapterLabel, type Language } from "../text/language.js";
import { nextLabel, numberInLabel } from "./labels.js";

/** Turns a chapter's position in the book into what readers, and so models, call it. */
export interface Numbering {
  /** As the book prints it. */
  heading: (position: number) => string;
  /** As a sentence can name it, which a bare "12." will not do for. */
  label: (position: number) => string;
  printed: (position: number) => number;
  /** What a prompt puts for the number. That of an earlier book's chapter has the book's title with it. */
  cited: (position: number) => number | string;
  /** The position of a chapter that is yet to be written. */
  position: (printed: number) => number;
}

const LOOKS_BACK = 50;
const NAMES_ITSELF = /[第章回节節集话話]|\p{L}{2} /u;

/** `imported` holds the labels of the chapters that came from a file. Those after them go on in the same style. */
export function numberingOf(imported: string[], language: Language): Numbering {
  const labels = [...imported];
  const first = imported.length + 1;

  function heading(position: number): string {
    if (imported.length === 0) return chapterLabel(position, language);
    while (labels.length < position) {
      const before = labels.slice(labels.length < first ? -LOOKS_BACK : -1);
      labels.push(nextLabel(before, labels.length + 1, language));
    }
    return labels[position - 1] ?? chapterLabel(position, language);
  }

  const offset = first - (numberInLabel(heading(first)) ?? first);
  const printed = (position: number): number =>
    position >= first
      ? position - offset
      : (numberInLabel(imported[position - 1] ?? "") ?? Math.max(0, position - offset));

  return {
    heading,
    printed,
    cited: printed,
    position: (number) => number + offset,
    label(position) {
      const own = heading(position);
      const isBare = !own || (numberInLabel(own) !== null && !NAMES_ITSELF.test(own));
      return isBare ? chapterLabel(printed(position), language) : own;
    },
  };
}

const OF_BOOK: Record<Language, { label: (label: string, book: string) => string; before: string }> = {
  zh: { label: (label, book) => `《${book}》${label}`, before: "本书之前" },
  en: { label: (label, book) => `${label} of “${book}”`, before: "0, before this book" },
};

/** In a sequel, the chapters of the earlier books stand at negative positions. */
export function withEarlierBooks(
  own: Numbering,
  earlier: { place: number; book: string; label: string; title: string }[],
  language: Language,
): Numbering {
  const named = (position: number): string => {
    const { book = "", label = "", title = "" } = earlier.at(position) ?? {};
    return OF_BOOK[language].label(label || title, book);
  };
  return {
    ...own,
    label: (position) => (position < 0 ? named(position) : own.label(position)),
    cited(position) {
      if (position === 0) return OF_BOOK[language].before;
      return position < 0 ? named(position).replace(/^chapter /i, "") : own.printed(position);
    },
  };
}
