import type { ReactNode } from "react";
import type { MaterialView } from "../../client/views.js";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Form } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Area, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { ReadNow } from "../runs/read-now.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { KeepPlot, Secrets } from "./secrets.js";

const t = words({
  title: ["Your material", "你的素材"],
  kept: [
    "It is kept word for word, and outranks what the agents invent. Empty a box to remove what it held.",
    "素材会原样保留，并且优先于智能体自己的构思。清空一栏，就是删掉它。",
  ],
  castWaits: ["The cast sheet has changes that are not in the bible yet.", "人物表有改动，还没记入设定集。"],
  castIsRead: ["The cast sheet is being read into the bible.", "正在把人物表记入设定集。"],
  replots: [
    "The coming chapters will be plotted again before the agents begin the next one.",
    "智能体动笔写下一章之前，会先重排后面的情节。",
  ],
});
const parts = words({
  characters: ["Cast sheet", "人物表"],
  outline: ["Outline", "大纲"],
  notes: ["Notes", "笔记"],
  avoid: ["What to avoid", "不想要的"],
  sample: ["A sample of your prose", "你的文字样稿"],
});
const hints = words({
  characters: [
    "In any form. Its people get cards in the bible. The writer reads it.",
    "格式不限。表上的人会在设定集里有一张卡。写手看得到。",
  ],
  outline: ["Where the story goes. The writer is not shown it.", "故事往哪里走。写手看不到。"],
  notes: [
    "Those who plan and write read these, or of long ones the parts that bear on the chapter.",
    "排细纲的和写手都会读；笔记很长时，只读和本章有关的部分。",
  ],
  avoid: ["Shown for every chapter.", "每一章都会带上。"],
  sample: ["Its opening sets the voice.", "开头一段用来定文风。"],
});
type Part = keyof typeof parts;
const PARTS = Object.keys(parts) as Part[];

const textOf = (part: MaterialView[Part]): string => [part ?? []].flat().join("\n");

function Pending({ material }: { material: MaterialView }): ReactNode {
  const { path, isReading, status, place } = useNovel();
  // The end of the reading has no event, and may come just after the novel was last seen to be at it.
  useGet("/novels/{id}/material", material.castIsUnread ? { path } : null, { every: 3000 });
  return (
    <div role="status" className="stack tight pending">
      {material.castIsUnread && (
        <div className="notice row spread">
          {isReading || status === "running" ? t.castIsRead : t.castWaits}
          {!isReading && status !== "running" && place === "library" && <ReadNow />}
        </div>
      )}
      {material.willReplot && <p className="notice">{t.replots}</p>}
    </div>
  );
}

function Parts({ material }: { material: MaterialView }): ReactNode {
  const novel = useNovel();
  function save(values: Values): Promise<unknown> {
    // An indent at the start is the author's, so the text is not trimmed.
    const typed = PARTS.map((part) => [part, values.text(part) ? (values.all(part)[0] ?? "") : ""] as const);
    const edit = Object.fromEntries(typed.filter(([part, text]) => text !== textOf(material[part])));
    const body = { ...withBase(edit, material), replot: !values.flag("keepPlot") };
    return api.patch("/novels/{id}/material", { path: novel.path, body });
  }
  return (
    <Section title={t.title}>
      <small>{t.kept}</small>
      <Form keep="material" run={save} done={common.saved} look="primary">
        {PARTS.map((part) => (
          <Area
            key={part}
            label={parts[part]}
            hint={hints[part]}
            name={part}
            className="grows material"
            lang={langOf(novel)}
            defaultValue={textOf(material[part])}
          />
        ))}
        <KeepPlot />
      </Form>
      <Pending material={material} />
    </Section>
  );
}

export function MaterialPage(): ReactNode {
  const { path, place } = useNovel();
  const query = useGet("/novels/{id}/material", { path });
  return (
    <Loaded query={query}>
      {(material) => (
        <fieldset className="halves bare" disabled={place !== "library"}>
          <h1 className="unseen">{t.title}</h1>
          <Parts material={material} />
          <Secrets material={material} />
        </fieldset>
      )}
    </Loaded>
  );
}
