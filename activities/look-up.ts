import { z } from "zod";
import type { SourceRequest } from "../domain/research/research.js";
import { clip, storable } from "../domain/text/strings.js";
import type { SearchEndpoint } from "../settings/models-file.js";
import type { Fetch } from "../settings/proxy.js";
import { VERSION } from "../settings/version.js";

const PATIENCE_MS = 20_000;
const MOST_BYTES = 4_000_000;
const LONGEST_PAGE = 30_000;

const SearxngReply = z.object({
  results: z.array(z.object({ title: z.string().catch(""), url: z.string().catch(""), content: z.string().catch("") })),
});
const WikiReply = z.object({
  batchcomplete: z.unknown().optional(),
  error: z.object({ info: z.string() }).optional(),
  query: z
    .object({
      pages: z.array(z.object({ title: z.string(), fullurl: z.string().optional(), extract: z.string().catch("") })),
    })
    .optional(),
});

type Search = SearchEndpoint & { fetch: Fetch };

const REFUSALS: Record<SearchEndpoint["kind"], string> = {
  searxng: "SearXNG needs json among its search.formats",
  mediawiki: "Wikimedia's sites want your e-mail or web address, which is `research.contact`",
};

/** Only the configured address is ever contacted: neither a redirect nor a result's link is followed. */
async function getJson(
  { kind, contact, fetch }: Search,
  address: string,
  query: Record<string, string>,
): Promise<unknown> {
  const response = await fetch(`${address}?${new URLSearchParams(query).toString()}`, {
    headers: { accept: "application/json", "user-agent": `Longhand/${VERSION} (${contact ?? "research for a novel"})` },
    redirect: "error",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}${response.status === 403 ? `; ${REFUSALS[kind]}` : ""}`);
  let text = "";
  for await (const piece of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    if ((text += piece).length > MOST_BYTES) throw new Error("the reply is too large");
  }
  return JSON.parse(text);
}

const ENGINES: Record<SearchEndpoint["kind"], (search: Search, query: string) => Promise<SourceRequest[]>> = {
  async searxng(search, query) {
    const { results } = SearxngReply.parse(
      await getJson(search, `${search.url.replace(/\/search$/, "")}/search`, { q: query, format: "json" }),
    );
    return results.slice(0, 3).map(({ title, url: link, content }) => ({ title, url: link, text: content }));
  },
  async mediawiki(search, query) {
    // The API gives the whole text of only one page at a time.
    const first = { action: "query", generator: "search", gsrsearch: query, gsrlimit: "1" };
    const reply = WikiReply.parse(
      await getJson(search, search.url, {
        ...first,
        prop: "extracts|info",
        explaintext: "1",
        inprop: "url",
        format: "json",
        formatversion: "2",
      }),
    );
    if (reply.error) throw new Error(reply.error.info);
    return (reply.query?.pages ?? []).map(({ title, fullurl, extract }) => ({ title, url: fullurl, text: extract }));
  },
};

export async function lookUp(search: Search, query: string): Promise<SourceRequest[]> {
  return (await ENGINES[search.kind](search, query))
    .filter(({ text }) => text.trim())
    .map((found) => ({
      title: clip(storable(found.title || query), 200),
      url: found.url && storable(found.url),
      text: storable(found.text.slice(0, LONGEST_PAGE)),
    }));
}
