import type { ReactNode } from "react";
import type { OverrideView } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll } from "../client/queries.js";
import { Action, Ask } from "../parts/actions.js";
import { Fold, Section, Some } from "../parts/blocks.js";
import { ChapterChoice } from "../parts/chapter-label.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Obedience } from "./obedience.js";
import { CorrectUnderstanding, isSpent, Understanding } from "./understanding.js";

const t = words({
  title: ["Your directions", "你的指示"],
  add: ["Add a direction", "添加指示"],
  text: ["What should the agents do?", "想让智能体怎么写？"],
  chapter: ["Only in", "仅限哪一章"],
  asWorded: ["Left blank, it holds where your words say.", "留空则看你话里怎么说。"],
  character: ["Only about this character", "仅限某个人物"],
  forbid: ["Words that must not appear", "不许出现的词"],
  none: ["None for the chapters to come.", "后面的章节还没有指示。"],
  used: [(n: number): string => `For what is written (${n})`, (n: number): string => `给已写部分的指示（${n}）`],
  again: ["Each holds again if its chapter is written again.", "重写那一章时，这些指示仍然有效。"],
  also: ["These directions of yours hold for it too:", "你的这些指示也仍然有效："],
  note: ["Your note when you sent it back", "你发回时的批语"],
  withdraw: ["Withdraw", "撤回"],
});

function useDirections(): OverrideView[] {
  const all = useAll("/novels/{id}/overrides", { path: useNovel().path }).data ?? [];
  return all.filter(({ withdrawnAt }) => !withdrawnAt);
}

function withdraw(id: string, overrideId: string): Promise<unknown> {
  return api.delete("/novels/{id}/overrides/{overrideId}", { path: { id, overrideId } });
}

interface AddDirectionProps {
  label?: string;
  text?: string;
  chapter?: number;
  character?: string;
}

export function AddDirection({ label = common.add, text, chapter, character }: AddDirectionProps): ReactNode {
  const { path, chaptersDone } = useNovel();
  const add = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/override", {
      path,
      body: {
        text: values.required("text"),
        chapter: values.number("chapter"),
        character: values.text("character"),
        forbid: values.lines("forbid"),
        redo: false,
      },
    });
  return (
    <Ask label={label} title={t.add} keep={`direction:${character ?? ""}`} run={add}>
      <Area label={t.text} name="text" required suggested defaultValue={text} />
      <div className="fields">
        <ChapterChoice
          label={t.chapter}
          hint={t.asWorded}
          name="chapter"
          from={chaptersDone + 1}
          unchosen
          suggested
          defaultValue={chapter}
        />
        <Field label={t.character} name="character" defaultValue={character} />
      </div>
      <Area label={t.forbid} hint={common.linePerItem} name="forbid" rows={2} />
    </Ask>
  );
}

function DirectionList({ overrides, next }: { overrides: OverrideView[]; next: number }): ReactNode {
  const { path } = useNovel();
  return (
    <ul className="ruled">
      {overrides.map((override) => {
        const { id, text } = override;
        return (
          <li key={id}>
            <Understanding override={override} next={next} />
            <Obedience override={override} />
            <div className="row">
              <Ask
                label={common.edit}
                keep={`override:${id}`}
                run={(values) =>
                  api.patch("/novels/{id}/overrides/{overrideId}", {
                    path: { ...path, overrideId: id },
                    body: { text: values.required("text"), base: { text } },
                  })
                }
              >
                <Area label={t.text} name="text" required defaultValue={text} />
              </Ask>
              <CorrectUnderstanding override={override} />
              <Ask label={t.withdraw} submit={t.withdraw} run={() => withdraw(path.id, id)}>
                <p>{text}</p>
              </Ask>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

export function Directions(): ReactNode {
  const { path, chaptersDone, checkpoint } = useNovel();
  // What was said of the work under review holds for another redo of it.
  const underReview =
    checkpoint?.kind === "foundation" ? 0 : checkpoint?.kind === "chapter" ? checkpoint.chapter : null;
  const next = underReview ?? chaptersDone + 1;
  return (
    <Section title={t.title} tools={<AddDirection />}>
      <Loaded query={useAll("/novels/{id}/overrides", { path })}>
        {(all) => {
          const standing = all.filter(({ withdrawnAt, parts }) => !withdrawnAt && parts.length > 0);
          const used = standing.filter(({ parts }) => parts.every((part) => isSpent(part, next)));
          const ahead = standing.filter((one) => !used.includes(one));
          return (
            <>
              {ahead.length > 0 ? <DirectionList overrides={ahead} next={next} /> : <p className="muted">{t.none}</p>}
              {used.length > 0 && (
                <Fold title={t.used(used.length)}>
                  <small>{t.again}</small>
                  <Some items={used.toReversed()} step={5}>
                    {(shown) => <DirectionList overrides={shown} next={next} />}
                  </Some>
                </Fold>
              )}
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

/** For the form that sends a chapter back: what was said of that very chapter before, and would steer it again. */
export function EarlierDirections({ chapter }: { chapter: number }): ReactNode {
  const { id } = useNovel();
  const holding = useDirections().filter(({ parts }) =>
    parts.some(({ fromChapter, toChapter }) => toChapter !== null && fromChapter <= chapter && chapter <= toChapter),
  );
  return (
    holding.length > 0 && (
      <div className="small scroller earlier-directions">
        <span className="muted">{t.also}</span>
        {holding.map((one) => (
          <div key={one.id} className="row spread nowrap">
            {one.text}
            <Action look="link" run={() => withdraw(id, one.id)}>
              {t.withdraw}
            </Action>
          </div>
        ))}
      </div>
    )
  );
}

/** The note that this work was made again for. Chapter 0 is the foundation, and only a chapter that is in the book has a `version`. */
export function RedoNote({ chapter, version = 1 }: { chapter: number; version?: number }): ReactNode {
  const all = useAll("/novels/{id}/overrides", { path: useNovel().path }).data;
  const note = all?.findLast((one) => one.fromChapter === chapter && one.sentBackVersion === version - 1);
  return (
    note && (
      <p className="notice lines">
        <small>{t.note}</small>
        <br />
        {note.text}
      </p>
    )
  );
}
