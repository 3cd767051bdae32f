import { z } from "zod";
import { listChapters } from "../../db/chapters.js";
import { getNovel } from "../../db/novels.js";
import { fileNameFor } from "../../manuscript/file-name.js";
import { writeMarkdown } from "../../manuscript/write/write-markdown.js";
import { writeText } from "../../manuscript/write/write-text.js";
import { MAX_CHAPTERS } from "../../story/brief.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PROBLEMS } from "../schemas.js";

const FORMATS = {
  md: { type: "text/markdown", write: writeMarkdown },
  txt: { type: "text/plain", write: writeText },
};

export function exportRoutes(app: App, { db }: ApiDeps): void {
  const content = Object.fromEntries(Object.values(FORMATS).map(({ type }) => [type, { schema: z.string() }]));
  const schema = {
    summary: "Export the book as far as it is written",
    params: NovelParams,
    querystring: z.strictObject({ format: z.enum(["md", "txt"]).default("md") }),
    response: { 200: { description: "The book", content }, ...PROBLEMS },
  };
  app.get("/novels/:id/export", { schema }, async ({ params, query: { format } }, reply) => {
    const novel = await getNovel(db, params.id);
    const chapters = await listChapters(db, novel.id, 1, MAX_CHAPTERS);
    const name = encodeURIComponent(fileNameFor(novel.title, format));
    const book = await FORMATS[format].write({
      ...novel,
      author: null,
      language: novel.brief.language,
      traditional: false,
      modified: new Date(),
      front: "",
      back: "",
      cover: null,
      chapters: chapters.map((chapter) => ({ ...chapter, volume: null })),
    });
    return reply
      .type(`${FORMATS[format].type}; charset=utf-8`)
      .header("content-disposition", `attachment; filename="novel.${format}"; filename*=UTF-8''${name}`)
      .send(Buffer.from(book).toString());
  });
}
