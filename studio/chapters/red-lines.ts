import { useQuery } from "@tanstack/react-query";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import type { Highlight } from "../parts/prose.js";

/** The clichés in a text, by this novel's rules, each with the rule's advice. Until they are known, those of the text before. */
export function useRedLines(text: string): { text: string; highlights: Highlight[] } {
  const { id, language } = useNovel();
  const rules = useGet("/red-lines", { query: { language } }).data?.rules;
  const { data = { text, hits: [] } } = useQuery({
    queryKey: ["scan", id, text],
    queryFn: async () => ({ text, hits: (await api.post("/scan", { body: { text, novelId: id } })).hits }),
    placeholderData: (last) => last,
    gcTime: 10_000,
  });
  const highlights = data.hits.map(({ start, end, rule }): Highlight => ({
    start,
    end,
    kind: "red-line",
    note: rules?.find(({ name }) => name === rule)?.advice ?? rule,
  }));
  return { text: data.text, highlights };
}
