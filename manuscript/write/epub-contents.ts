import type { Book } from "../book.js";
import type { EpubPage } from "./epub-pages.js";
import { wordingOf } from "./wording.js";

interface Entry {
  page: EpubPage;
  chapters: Entry[];
}

function outline(pages: EpubPage[]): Entry[] {
  const entries: Entry[] = [];
  for (const page of pages) {
    const last = entries.at(-1);
    const isInVolume = page.kind === "chapter" && last?.page.kind === "volume";
    (isInVolume ? last.chapters : entries).push({ page, chapters: [] });
  }
  return entries;
}

function list(entries: Entry[]): string {
  const items = entries.map(
    ({ page, chapters }) => `<li><a href="${page.id}.xhtml">${page.title}</a>${list(chapters)}</li>`,
  );
  return items.length > 0 ? `<ol>\n${items.join("\n")}\n</ol>` : "";
}

function landmark(type: string, id: string, name: string): string {
  return `<li><a epub:type="${type}" href="${id}.xhtml">${name}</a></li>`;
}

/** The navigation document for the pages of the story. Its list may not be empty, so without any it names the title page. */
export function contentsPage(story: EpubPage[], title: EpubPage, book: Book): EpubPage {
  const words = wordingOf(book);
  const landmarks = [
    book.cover ? landmark("cover", "cover", words.cover) : "",
    landmark("titlepage", title.id, words.titlePage),
    landmark("toc", "nav", words.contents),
    story[0] ? landmark("bodymatter", story[0].id, words.start) : "",
  ];
  const body = `<nav epub:type="toc" role="doc-toc"><h1>${words.contents}</h1>
${list(outline(story.length > 0 ? story : [title]))}
</nav>
<nav epub:type="landmarks" hidden="hidden"><ol>${landmarks.join("")}</ol></nav>`;
  return { id: "nav", kind: "toc", title: words.contents, body };
}
