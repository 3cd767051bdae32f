import { type Book, type Script, scriptOf } from "../book.js";

interface Wording {
  byline: (author: string) => string;
  length: (words: number) => string;
  rehearsal: string;
  rehearsalNote: string;
  cover: string;
  titlePage: string;
  contents: string;
  start: string;
  front: string;
  back: string;
}

/** A manuscript states its length in round figures. */
function about(words: number): string {
  const step = words < 1000 ? 1 : words < 20_000 ? 100 : 1000;
  return (Math.round(words / step) * step).toLocaleString("en-US");
}

const WORDING: Record<Script, Wording> = {
  "zh-Hans": {
    byline: (author) => `作者：${author}`,
    length: (words) => `约 ${about(words)} 字`,
    rehearsal: "彩排稿",
    rehearsalNote:
      "彩排稿（rehearsal）：正文是彩排模型生成的填充文字，并非真正的写作。要正式写作，请设置 LONGHAND_MODEL。",
    cover: "封面",
    titlePage: "扉页",
    contents: "目录",
    start: "正文",
    front: "前言",
    back: "附录",
  },
  "zh-Hant": {
    byline: (author) => `作者：${author}`,
    length: (words) => `約 ${about(words)} 字`,
    rehearsal: "彩排稿",
    rehearsalNote:
      "彩排稿（rehearsal）：正文是彩排模型生成的填充文字，並非真正的寫作。要正式寫作，請設定 LONGHAND_MODEL。",
    cover: "封面",
    titlePage: "扉頁",
    contents: "目錄",
    start: "正文",
    front: "前言",
    back: "附錄",
  },
  en: {
    byline: (author) => `by ${author}`,
    length: (words) => `about ${about(words)} words`,
    rehearsal: "Rehearsal",
    rehearsalNote:
      "Rehearsal: this text is filler from the rehearsal model, not real writing. To write for real, set LONGHAND_MODEL.",
    cover: "Cover",
    titlePage: "Title page",
    contents: "Contents",
    start: "Start reading",
    front: "Front matter",
    back: "Author's Note",
  },
};

export const REHEARSAL_NOTES = Object.values(WORDING).map(({ rehearsalNote }) => rehearsalNote);

/** The words that an export adds to the author's. */
export function wordingOf(book: Book): Wording {
  return WORDING[scriptOf(book)];
}
