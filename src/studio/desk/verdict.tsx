import { type ReactNode, useState } from "react";
import type { CheckpointView } from "../../api/routes/checkpoint.js";
import type { Approve } from "../../story/commands.js";
import { send } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Action, Form } from "../parts/actions.js";
import { Area, Field, Tick, type Values } from "../parts/fields.js";
import { words } from "../words/words.js";

const t = words({
  answer: ["Your answer", "你的决定"],
  approve: ["Approve", "通过"],
  accept: ["Accept it as it is", "就用这一稿"],
  finish: ["Approve and finish", "通过并完结"],
  redo: ["Redo this", "重写这份"],
  "direct-next": ["Direct the next", "指示下一章"],
  redoAsk: ["What should be different?", "哪里要改？"],
  nextAsk: ["What should happen in the next chapter?", "下一章要怎么写？"],
  which: ["Which chapter", "重写第几章"],
  standing: ["Hold to this in all later chapters too", "以后各章也照此办理"],
  sendRedo: ["Send it back", "发回重写"],
  sendNext: ["Keep for the next chapter", "留给下一章"],
  kept: ["Kept. Approve when you are ready.", "已记下。看完后点“通过”即可。"],
  paused: ["The novel is paused, and stays so until you resume it.", "小说已暂停，点“继续”之后才会往下写。"],
});

type Way = CheckpointView["actions"][number];

/** The ways to answer a checkpoint. They come from the API, each bound to this checkpoint's id. */
export function Verdict({
  checkpoint: { kind, actions },
  choices,
}: {
  checkpoint: CheckpointView;
  choices: Approve;
}): ReactNode {
  const { chaptersDone, status } = useNovel();
  const [way, setWay] = useState<Way | null>(null);
  const [isKept, setKept] = useState(false);
  const isRedo = way?.name === "redo";

  async function override({ path, body, name }: Way, values: Values): Promise<void> {
    const said = {
      text: values.text("text"),
      chapter: values.number("chapter"),
      standing: values.flag("standing") || undefined,
    };
    await send("POST", path, { ...said, ...body });
    setWay(null);
    setKept(name === "direct-next");
  }

  return (
    <section className="verdict-bar" aria-label={t.answer}>
      <div>
        {way ? (
          <Form
            run={(values) => override(way, values)}
            submit={isRedo ? t.sendRedo : t.sendNext}
            look="primary"
            onCancel={() => setWay(null)}
          >
            <Area label={isRedo ? t.redoAsk : t.nextAsk} name="text" required autoFocus />
            {way.needs.includes("chapter") && (
              <Field label={t.which} name="chapter" type="number" min={1} max={chaptersDone} required />
            )}
            {isRedo && <Tick label={t.standing} name="standing" />}
          </Form>
        ) : (
          <div className="row">
            {actions.map((one) =>
              one.name === "approve" ? (
                <Action key={one.name} look="primary" run={() => send("POST", one.path, { ...one.body, ...choices })}>
                  {kind === "quality" ? t.accept : kind === "final" ? t.finish : t.approve}
                </Action>
              ) : (
                <button key={one.name} type="button" className="plain" onClick={() => setWay(one)}>
                  {t[one.name]}
                </button>
              ),
            )}
            <small role="status">{isKept ? t.kept : status === "paused" && t.paused}</small>
          </div>
        )}
      </div>
    </section>
  );
}
