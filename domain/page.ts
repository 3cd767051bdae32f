export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** `fetch` is asked for one row more than the page holds, which shows whether another page follows. */
export async function readPage<Row>(
  limit: number,
  fetch: (limit: number) => Promise<Row[]>,
  cursor: (row: Row) => number,
): Promise<Page<Row>> {
  const rows = await fetch(limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), next: last === undefined ? null : String(cursor(last)) };
}

export interface PageRequest {
  limit: number;
  /** The `next` of the page before. */
  after?: number;
}

export function mapPage<Row, Item>({ items, next }: Page<Row>, view: (row: Row) => Item): Page<Item> {
  return { items: items.map((row) => view(row)), next };
}

/** For the many rows that are paged in the order in which they were added. */
export function pageBySeq<Row extends { seq: number }>(
  limit: number,
  fetch: (limit: number) => Promise<Row[]>,
): Promise<Page<Row>> {
  return readPage(limit, fetch, ({ seq }) => seq);
}
