import type { ReactNode } from "react";
import { api, Problem } from "../client/http.js";
import { type OpenNovel, useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Action, Form } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Choice } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { count, headingOf } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { AuthorshipLink } from "./authorship.js";
import { platformRules } from "./platform-rules.js";

const t = words({
  release: ["Release", "发布进度"],
  locks: [
    "Chapters that readers have are locked against edits, redos and rewinds.",
    "读者已经看到的章节会被锁定，不能修改、重写或回退。",
  ],
  through: ["Released up to", "已发布到"],
  nothing: ["Nothing yet", "还没发布"],
  mark: ["Mark as released", "标为已发布"],
  markUpTo: ["Mark as released up to here", "到这一章为止标为已发布"],
  unlock: ["Unlock", "解锁"],
  lock: ["Lock again", "重新锁定"],
  unlocked: [
    (heading: string): string => `“${heading}” is unlocked.`,
    (heading: string): string => `“${heading}”已解锁。`,
  ],
  reserve: [
    (n: number, days: number, perDay: number): string =>
      `${count(n)} in reserve: ${days === 0 ? "under a day" : days === 1 ? "1 day" : `${count(days)} days`} at ${perDay} a day`,
    (n: number, days: number, perDay: number): string =>
      `存稿 ${count(n)} 章，日更 ${perDay} 章${days === 0 ? "不够一天" : `够 ${count(days)} 天`}`,
  ],
  noReserve: ["Nothing in reserve", "没有存稿了"],
});

export function isLocked({ released, unlocked }: OpenNovel, chapter: number): boolean {
  return chapter <= released && !unlocked.includes(chapter);
}

/** Changes one part of the mark, and is refused if either part is no longer as the view has it. */
async function changeRelease(novel: OpenNovel, change: { through?: number; unlocked?: number[] }): Promise<unknown> {
  const { path, released, unlocked } = novel;
  // What the author copied to their platform is the draft, and the lock would keep the older text.
  const after = { ...novel, released: change.through ?? released, unlocked: change.unlocked ?? unlocked };
  const { items } = await api.get("/novels/{id}/drafts", { path });
  const held = items.find(({ number }) => number !== null && isLocked(after, number));
  if (held) throw new Problem(409, "draft-in-the-way", "", [], { chapter: held.number });
  return api.put("/novels/{id}/release", { path, body: { unlocked, ...change, base: { released, unlocked } } });
}

/** What can be done next about a chapter's release. */
export function releaseItem(novel: OpenNovel, chapter: number): { label: string; run: () => Promise<unknown> } {
  const { released, unlocked } = novel;
  if (chapter > released)
    return {
      label: chapter === released + 1 ? t.mark : t.markUpTo,
      run: () => changeRelease(novel, { through: chapter }),
    };
  return isLocked(novel, chapter)
    ? { label: t.unlock, run: () => changeRelease(novel, { unlocked: [...unlocked, chapter] }) }
    : { label: t.lock, run: () => changeRelease(novel, { unlocked: unlocked.filter((one) => one !== chapter) }) };
}

export function ReleaseAction({ chapter }: { chapter: number }): ReactNode {
  const { label, run } = releaseItem(useNovel(), chapter);
  return (
    <Action look="link" run={run}>
      {label}
    </Action>
  );
}

/** The chapters that are written and not released. A book that has neither a release nor a pace is no serial. */
export function Reserve(): ReactNode {
  const { chaptersDone, released, pace } = useNovel();
  if (released === 0 && !pace.perDay && !pace.buffer) return null;
  const [held, perDay] = [chaptersDone - released, pace.perDay ?? 1];
  return <small>{held > 0 ? t.reserve(held, Math.floor(held / perDay), perDay) : t.noReserve}</small>;
}

export function Release(): ReactNode {
  const novel = useNovel();
  const { path, released, unlocked } = novel;
  const contents = useGet("/novels/{id}/contents", { path });
  return (
    <Section title={t.release} tools={<Reserve />}>
      <small>{t.locks}</small>
      <Loaded query={contents}>
        {({ chapters }) => (
          <>
            <Form
              keep="release"
              className="inline"
              done={common.saved}
              run={(values) => changeRelease(novel, { through: values.requiredNumber("through") })}
            >
              <Choice
                label={t.through}
                name="through"
                defaultValue={released}
                options={{
                  0: t.nothing,
                  ...Object.fromEntries(chapters.map((line) => [line.number, headingOf(line)])),
                }}
              />
            </Form>
            {chapters
              .filter(({ number }) => unlocked.includes(number))
              .map((line) => (
                <div key={line.id} className="row">
                  <span>{t.unlocked(headingOf(line))}</span>
                  <ReleaseAction chapter={line.number} />
                </div>
              ))}
          </>
        )}
      </Loaded>
      <small>{platformRules}</small>
      <small>
        <AuthorshipLink />
      </small>
    </Section>
  );
}
