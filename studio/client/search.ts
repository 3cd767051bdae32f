import { useNavigate, useSearch } from "@tanstack/react-router";

/** What a view keeps in its URL's query. */
export interface Search {
  asOf?: number;
  chapter?: number;
  version?: number;
  q?: string;
  /** The name of the bible's open card. */
  card?: string;
  quote?: string;
  place?: string;
  job?: string;
  premise?: string;
  study?: string;
}

export function readSearch(raw: Record<string, unknown>): Search {
  const count = (value: unknown): number | undefined =>
    typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : undefined;
  const text = (value: unknown): string | undefined =>
    typeof value === "string" || typeof value === "number" ? String(value) : undefined;
  return {
    asOf: count(raw.asOf),
    chapter: count(raw.chapter) || undefined,
    version: count(raw.version) || undefined,
    q: text(raw.q),
    card: text(raw.card),
    quote: text(raw.quote),
    place: text(raw.place),
    job: text(raw.job),
    premise: text(raw.premise),
    study: text(raw.study),
  };
}

export function useUrlState(): [Search, (change: Search) => void] {
  const navigate = useNavigate();
  const search = useSearch({ strict: false });
  return [
    search,
    (change) => void navigate({ to: ".", search: { ...search, ...change }, replace: true, resetScroll: false }),
  ];
}
