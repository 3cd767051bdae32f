import type { Ranking } from "../../domain/research/rankings.js";

export type Field = Exclude<keyof Ranking, "row" | "list">;

/** A listed book, with whichever fields its list has. */
export type Listed = Partial<Record<Field, string>>;

/** What spreadsheets, APIs and pages call each field, without spaces or case. The first that fits counts. */
const NAMES: [Field, RegExp][] = [
  ["author", /^(book)?(author|writer|penname)s?(name)?$|^by$|作者|笔名|筆名/],
  ["rank", /^(rank(ing)?|no|position|pos|place)?$|排名|名次|排行|序号|序號/],
  ["tags", /^(book)?(tags?(list|names?)?|keywords?|labels?|tropes?)$|标签|標籤|关键词|關鍵詞/],
  [
    "genre",
    /^(book)?(genres?|category|categories|cat|cate|type|class)(name)?$|分类|分類|类型|類型|类别|類別|题材|題材/,
  ],
  ["blurb", /^(book)?(blurb|intro(duction)?|desc(ription)?|summary|synopsis|abstract)$|简介|簡介|文案/],
  [
    "title",
    /^(book|novel|work|b)?(title|name)$|^(book|novel)$|书名|書名|^(作品|小说|小說)(名|名称|名稱)?$|标题|標題|^名[称稱]$/,
  ],
];

export function fieldCalled(name: string): Field | undefined {
  const key = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}]/gu, "");
  return key || name.trim() === "#" ? NAMES.find(([, pattern]) => pattern.test(key))?.[0] : undefined;
}

const MOST_ROWS_ABOVE = 10;

/** Reads a grid by its header row, which may stand under a caption. */
export function listedInGrid(grid: string[][]): Listed[] {
  const at = grid.slice(0, MOST_ROWS_ABOVE).findIndex((row) => row.some((cell) => fieldCalled(cell) === "title"));
  const header = grid[at];
  if (!header) return [];
  const fields = header.map(fieldCalled);
  return grid
    .slice(at + 1)
    .filter((row) => row.join() !== header.join())
    .map((row) =>
      Object.fromEntries(
        fields.flatMap((field, column) =>
          field && fields.indexOf(field) === column ? [[field, row[column] ?? ""]] : [],
        ),
      ),
    );
}

function textOf(value: unknown, depth = 0): string {
  if (typeof value === "string" || typeof value === "number") return String(value);
  if (!(value instanceof Object) || depth > 1) return "";
  return Array.isArray(value)
    ? value.map((one) => textOf(one, depth + 1)).join(",")
    : textOf((value as { name?: unknown }).name, depth + 1);
}

const DEEPEST = 12;

/** The longest list of titled things anywhere in a JSON value. */
export function listedInJson(value: unknown, depth = 0): Listed[] {
  if (!(value instanceof Object) || depth > DEEPEST) return [];
  const own = (Array.isArray(value) ? value : [])
    .filter((item): item is object => item instanceof Object)
    .map((item): Listed =>
      Object.fromEntries(
        Object.entries(item)
          .reverse()
          .flatMap(([key, inner]) => (fieldCalled(key) && textOf(inner) ? [[fieldCalled(key), textOf(inner)]] : [])),
      ),
    )
    .filter(({ title }) => title);
  return richest([own, ...Object.values(value).map((inner) => listedInJson(inner, depth + 1))]);
}

/** Of the lists in a file, the one that says most. A menu is long, but has only titles. */
export function richest(lists: Listed[][]): Listed[] {
  const worth = (list: Listed[]): number =>
    list.reduce((sum, one) => sum + (one.title ? Object.values(one).filter(Boolean).length ** 2 : 0), 0);
  return lists.reduce<Listed[]>((best, list) => (worth(list) > worth(best) ? list : best), []);
}
