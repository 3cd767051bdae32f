import type { ReactNode } from "react";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { words } from "../words/words.js";

const t = words({
  open: ["Read into the bible…", "读入设定集……"],
  read: ["Read into the bible", "读入设定集"],
  chapters: [
    (n: number): string =>
      `Chapters to read: ${n}, at two calls each. Their people, facts and threads go into the bible.`,
    (n: number): string => `有 ${n} 章要通读，每章两次调用，其中的人物、事实和伏笔会记入设定集。`,
  ],
  sheet: ["The changes to your cast sheet are read, usually in one call.", "会读一遍人物表的改动，通常只需一次调用。"],
  nothing: ["Nothing is written, and you can stop it at the desk.", "不会续写；随时可以在书桌上停下。"],
});

/** Reading without writing. */
export function ReadNow(): ReactNode {
  const { path, chaptersDone, chaptersRead } = useNovel();
  return (
    <Ask
      label={t.open}
      title={t.read}
      submit={t.read}
      look="plain"
      keep={false}
      run={() => api.post("/novels/{id}/read", { path })}
    >
      <p>{chaptersRead < chaptersDone ? t.chapters(chaptersDone - chaptersRead) : t.sheet}</p>
      <p className="muted">{t.nothing}</p>
    </Ask>
  );
}
