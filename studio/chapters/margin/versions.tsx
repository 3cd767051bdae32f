import type { ReactNode } from "react";
import { atChapter } from "../../../client/at-chapter.js";
import type { Chapter } from "../../../client/views.js";
import type { DiffPart } from "../../../domain/text/diff.js";
import { api } from "../../client/http.js";
import { useNovel } from "../../client/novel.js";
import { useAll, useGet } from "../../client/queries.js";
import { useUrlState } from "../../client/search.js";
import { Ask } from "../../parts/actions.js";
import { Fold } from "../../parts/blocks.js";
import { Prose } from "../../parts/prose.js";
import { Loaded } from "../../parts/states.js";
import { RedoNote } from "../../runs/directions.js";
import { moment } from "../../words/format.js";
import { common } from "../../words/terms.js";
import { nameIn, words } from "../../words/words.js";
import { Comparison } from "../comparison.js";
import { useEditor } from "../editor-handle.js";
import { usePageView } from "../page-layout.js";

const t = words({
  versions: ["Versions", "版本"],
  version: [(n: number): string => `Version ${n}`, (n: number): string => `第 ${n} 版`],
  current: ["current", "当前"],
  first: ["The first version.", "这是最初的版本。"],
  changes: [(n: number): string => `What version ${n} changed.`, (n: number): string => `第 ${n} 版相对上一版的改动。`],
  back: ["Back to the text", "回到正文"],
  restore: ["Bring this version back", "恢复这一版"],
  restoring: [
    "It becomes the newest version. The present text, with your typing, stays among the versions.",
    "它会成为最新版本，现在的正文（连同草稿）仍保留在版本列表里。",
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

/** Stands in the text's place while the address names a version. */
export function VersionChanges({ chapter, version }: { chapter: Chapter; version: number }): ReactNode {
  const { id } = useNovel();
  const { putInBook, isLocked } = useEditor();
  const [, setSearch] = useUrlState();
  const versions = useAll("/novels/{id}/chapters/{n}/versions", { path: { id, n: chapter.number } }).data;
  const isByAgents = versions?.some((one) => one.version === version && one.via === "run");
  const close = (): void => setSearch({ version: undefined });
  async function restore(): Promise<void> {
    const current = await putInBook();
    await api.post("/novels/{id}/chapters/{n}/restore", {
      ...atChapter(id, current),
      body: { version, baseVersion: current.version },
    });
    close();
  }
  return (
    <>
      <div className="notice row spread">
        {version === 1 ? t.first : t.changes(version)}
        <span className="row">
          {version !== chapter.version && !isLocked && (
            <Ask label={t.restore} submit={t.restore} run={restore}>
              <p>{t.restoring}</p>
            </Ask>
          )}
          <button type="button" className="link" onClick={close}>
            {t.back}
          </button>
        </span>
      </div>
      {isByAgents && <RedoNote chapter={chapter.number} version={version} />}
      <Changes path={{ id, n: chapter.number }} version={version} />
    </>
  );
}

function VersionList({ chapter }: { chapter: Chapter }): ReactNode {
  const versions = useAll("/novels/{id}/chapters/{n}/versions", { path: { id: useNovel().id, n: chapter.number } });
  const [{ version: shown }, setSearch] = useUrlState();
  const [, setView] = usePageView();
  function show(version: number): void {
    setSearch({ version });
    setView("usual");
    scrollTo(0, 0);
  }
  return (
    <Loaded query={versions}>
      {(all) =>
        all.toReversed().map(({ version, via, words: size, createdAt }) => (
          <div key={version} className="version">
            <button type="button" className="link" aria-current={version === shown} onClick={() => show(version)}>
              {t.version(version)}
              {version === chapter.version && ` · ${t.current}`}
            </button>
            <small>{[nameIn(vias, via), common.words(size), moment(createdAt)].join(" · ")}</small>
          </div>
        ))
      }
    </Loaded>
  );
}

export function Versions({ chapter }: { chapter: Chapter }): ReactNode {
  return (
    <Fold title={t.versions}>
      <VersionList chapter={chapter} />
    </Fold>
  );
}
