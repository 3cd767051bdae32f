import { type ReactNode, useState } from "react";
import type { StyleView } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet, useWrite } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Bullets, Fold, Section, Terms } from "../parts/blocks.js";
import { Area } from "../parts/fields.js";
import { Prose } from "../parts/prose.js";
import { Empty, Failure, Loaded } from "../parts/states.js";
import { percent } from "../words/format.js";
import { common } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";

const t = words({
  dials: ["Dials", "文风旋钮"],
  moreDials: ["Dialogue, pace, humour and more", "对话、节奏、幽默等"],
  anchor: ["The voice to keep to", "笔调样本"],
  noAnchor: ["No passage sets the voice yet.", "还没有用来定笔调的文字。"],
  passage: ["A passage in the voice that you want", "一段符合你心意的文字"],
  measured: ["As measured", "实测"],
  sentence: ["Words to a sentence", "平均句长"],
  paragraph: ["Words to a paragraph", "平均段长"],
  dialogue: ["Dialogue", "对话占比"],
  contract: ["What the prose should do", "行文守则"],
});
const levels = words({ less: ["Less", "少"], usual: ["Usual", "适中"], more: ["More", "多"] });
const dials = words({
  "sentence-length": ["Long sentences", "长句"],
  "paragraph-length": ["Long paragraphs", "长段落"],
  dialogue: ["Dialogue", "对话"],
  interiority: ["Inner life", "心理描写"],
  description: ["Description", "环境描写"],
  pace: ["Speed", "快节奏"],
  humour: ["Humour", "幽默"],
  formality: ["Formality", "书面语"],
  archaism: ["Old-fashioned diction", "古风"],
  dialect: ["Dialect", "方言"],
  figures: ["Figures of speech", "修辞"],
  sensory: ["The senses", "感官细节"],
  exposition: ["Explanation", "交代说明"],
  violence: ["Violence", "暴力"],
  romance: ["Romance", "感情戏"],
  darkness: ["Darkness", "阴暗"],
  suspense: ["Suspense", "悬念"],
  "narrator-distance": ["Narrator's distance", "叙述距离"],
});

function Dial({ dial }: { dial: StyleView["dials"][number] }): ReactNode {
  const { path } = useNovel();
  const turn = useWrite((level: typeof dial.level) =>
    api.patch("/novels/{id}/craft", { path, body: { dials: { [dial.name]: level } } }),
  );
  const level = (turn.isError ? undefined : turn.variables) ?? dial.level;
  const name = nameIn(dials, dial.name);
  return (
    <li>
      <div className="row spread nowrap">
        {name}
        <div className="segments" role="radiogroup" aria-label={name}>
          {Object.entries(levels).map(([value, label]) => (
            <label key={value}>
              <input
                type="radio"
                className="unseen"
                name={dial.name}
                checked={value === level}
                onChange={() => turn.mutate(value as typeof dial.level)}
              />
              {label}
            </label>
          ))}
        </div>
      </div>
      {(level === "less" || level === "more") && <small>{dial[level]}</small>}
      <Failure error={turn.error} />
    </li>
  );
}

/** Those that were turned when the view opened are on show, so that none moves while it is being turned. */
function Dials({ all }: { all: StyleView["dials"] }): ReactNode {
  const [turned] = useState(() => all.filter(({ level }) => level !== "usual").map(({ name }) => name));
  const list = (isTurned: boolean): ReactNode => (
    <ul className="ruled">
      {all
        .filter(({ name }) => turned.includes(name) === isTurned)
        .map((dial) => (
          <Dial key={dial.name} dial={dial} />
        ))}
    </ul>
  );
  return (
    <Section title={t.dials}>
      {list(true)}
      <Fold title={t.moreDials}>{list(false)}</Fold>
    </Section>
  );
}

function Anchor(): ReactNode {
  const { path } = useNovel();
  const anchor = useGet("/novels/{id}/anchor", { path });
  const editing = (
    <Ask
      label={common.edit}
      title={t.anchor}
      keep="anchor"
      run={(values) =>
        api.put("/novels/{id}/anchor", {
          path,
          body: { text: values.required("text"), base: { text: anchor.data?.text } },
        })
      }
    >
      <Area label={t.passage} name="text" required rows={10} defaultValue={anchor.data?.text ?? ""} />
    </Ask>
  );
  return (
    <Section title={t.anchor} tools={editing}>
      <Loaded query={anchor}>
        {({ text }) => (text ? <Prose text={text} className="small" /> : <Empty>{t.noAnchor}</Empty>)}
      </Loaded>
    </Section>
  );
}

export function Style(): ReactNode {
  const style = useGet("/novels/{id}/style", { path: useNovel().path });
  return (
    <Loaded query={style}>
      {({ dials: all, profile, contract }) => (
        <div className="halves">
          <Anchor />
          <div className="stack">
            <Dials all={all} />
            {profile && (
              <Section title={t.measured}>
                <Terms
                  rows={[
                    [t.sentence, profile.traits.sentenceLength.toFixed(0)],
                    [t.paragraph, profile.traits.paragraphLength.toFixed(0)],
                    [t.dialogue, percent(profile.traits.dialogueShare)],
                  ]}
                />
              </Section>
            )}
            <Section title={t.contract}>
              <Bullets items={contract} />
            </Section>
          </div>
        </div>
      )}
    </Loaded>
  );
}
