import type { ReactNode } from "react";
import { atChapter } from "../../client/at-chapter.js";
import type { Chapter } from "../../client/views.js";
import type { DiffPart } from "../../domain/text/diff.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll, useGet } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Tick } from "../parts/fields.js";
import { Prose } from "../parts/prose.js";
import { Loaded } from "../parts/states.js";
import { moment } from "../words/format.js";
import { common } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { ChapterLayout } from "./chapter-layout.js";
import { Comparison } from "./comparison.js";

const t = words({
  versions: ["Versions", "版本"],
  version: [(n: number): string => `Version ${n}`, (n: number): string => `第 ${n} 版`],
  current: ["current", "当前"],
  first: ["The first version.", "这是最初的版本。"],
  changes: [(n: number): string => `What version ${n} changed.`, (n: number): string => `第 ${n} 版相对上一版的改动。`],
  restore: ["Bring this version back", "恢复这一版"],
  restoring: [
    "It becomes the newest version. The present one stays in this list.",
    "它会成为最新版本，当前版本仍保留在列表里。",
  ],
});
const vias = words({
  run: ["written by the agents", "智能体所写"],
  edit: ["your edit", "你的修改"],
  import: ["imported", "导入"],
  revision: ["a merged revision", "合并的修订"],
  restore: ["brought back", "恢复的旧版"],
  outside: ["from an outside agent", "外部智能体所写"],
  rename: ["a rename", "改名"],
});

/** Pairs each removed paragraph with the one that took its place. */
function pairsOf(paragraphs: DiffPart[]): { before: string; after: string }[] {
  const pairs: { before: string; after: string }[] = [];
  let unpaired = 0;
  for (const { change, text } of paragraphs) {
    if (change === "removed") pairs.push({ before: text, after: "" });
    else if (change === "added" && unpaired < pairs.length) pairs[unpaired++]!.after = text;
    else unpaired = pairs.push({ before: change === "kept" ? text : "", after: text });
  }
  return pairs;
}

function Changes({ path, version }: { path: { id: string; n: number }; version: number }): ReactNode {
  const diff = useGet("/novels/{id}/chapters/{n}/diff", { path, query: { to: version } });
  return (
    <Loaded query={diff}>
      {({ paragraphs }) => (
        <div className="changes">
          {pairsOf(paragraphs).map((pair, index) =>
            version === 1 || pair.before === pair.after ? (
              <Prose key={index} text={pair.after} className={version > 1 ? "muted" : ""} />
            ) : (
              <Comparison key={index} {...pair} />
            ),
          )}
        </div>
      )}
    </Loaded>
  );
}

export function Versions({ chapter }: { chapter: Chapter }): ReactNode {
  const { id } = useNovel();
  const path = { id, n: chapter.number };
  const versions = useAll("/novels/{id}/chapters/{n}/versions", { path });
  const [{ version = chapter.version }, setSearch] = useUrlState();
  async function restore(): Promise<void> {
    await api.post("/novels/{id}/chapters/{n}/restore", {
      ...atChapter(id, chapter),
      body: { version, baseVersion: chapter.version },
    });
    setSearch({ version: undefined });
  }
  const margin = (
    <Section title={t.versions}>
      <Loaded query={versions}>
        {(all) =>
          all.toReversed().map((one) => (
            <Tick
              key={one.version}
              type="radio"
              name="version"
              checked={one.version === version}
              onChange={() => setSearch({ version: one.version })}
              label={
                <>
                  {t.version(one.version)}
                  {one.version === chapter.version && ` · ${t.current}`}
                  <small>{[nameIn(vias, one.via), common.words(one.words), moment(one.createdAt)].join(" · ")}</small>
                </>
              }
            />
          ))
        }
      </Loaded>
      {version !== chapter.version && (
        <Ask label={t.restore} submit={t.restore} look="plain" run={restore}>
          <p>{t.restoring}</p>
        </Ask>
      )}
    </Section>
  );
  return (
    <ChapterLayout chapter={chapter} margin={margin} marginLeads>
      <small>{version === 1 ? t.first : t.changes(version)}</small>
      <Changes path={path} version={version} />
    </ChapterLayout>
  );
}
