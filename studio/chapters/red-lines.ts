import { useQuery } from "@tanstack/react-query";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import type { Highlight } from "../parts/prose.js";

/** The clichés in a text, by this novel's rules, each with the rule's advice. */
export function useRedLines(text: string): Highlight[] {
  const { id, language } = useNovel();
  const rules = useGet("/red-lines", { query: { language } }).data?.rules;
  const { data } = useQuery({
    queryKey: ["scan", id, text],
    queryFn: () => api.post("/scan", { body: { text, novelId: id } }),
    gcTime: 10_000,
  });
  return (data?.hits ?? []).map(({ start, end, rule }) => ({
    start,
    end,
    kind: "red-line",
    note: rules?.find(({ name }) => name === rule)?.advice ?? rule,
  }));
}
