import { type ReactNode, useState } from "react";
import type { CheckpointView } from "../../client/views.js";
import type { Approve } from "../../domain/runs/commands.js";
import { api } from "../client/http.js";
import { useKept } from "../client/kept.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Action, Form } from "../parts/actions.js";
import { Area, Choice, Tick, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { headingOf } from "../words/format.js";
import { words } from "../words/words.js";
import { EarlierDirections } from "./directions.js";

const t = words({
  answer: ["Your answer", "你的决定"],
  approve: ["Approve", "通过"],
  accept: ["Accept it as it is", "就用这一稿"],
  finish: ["Approve and finish", "通过并完结"],
  build: [(n: number): string => `Build on number ${n}`, (n: number): string => `就写第 ${n} 个`],
  any: ["Choose for me", "替我挑一个"],
  more: ["Ask for more", "再来几个"],
  moreAsk: ["What should they be like? You may leave this blank.", "想要什么样的？不填也行。"],
  different: ["Something different.", "换几个不一样的。"],
  redo: ["Redo this", "重写这份"],
  "direct-next": ["Direct the next", "指示下一章"],
  redoAsk: ["What should be different?", "哪里要改？"],
  nextAsk: ["What should happen in the next chapter?", "下一章要怎么写？"],
  which: ["Which chapter", "重写哪一章"],
  replace: [
    (heading: string): string => `Replace my own words in “${heading}”. They stay among its versions.`,
    (heading: string): string => `替换我在“${heading}”里写的文字，原稿仍留在版本记录中。`,
  ],
  standing: ["Hold to this in all later chapters too", "以后各章也照此办理"],
  sendRedo: ["Send it back", "发回重写"],
  sendNext: ["Keep for the next chapter", "留给下一章"],
  kept: ["Kept. Approve when you are ready.", "已记下。看完后点“通过”即可。"],
  paused: ["The novel is paused, and stays so until you resume it.", "小说已暂停，点“继续”之后才会往下写。"],
});

type Way = CheckpointView["actions"][number];

/** A chapter is chosen by its heading, since a prologue puts its number and its place at odds. */
function RedoneChapter({ given }: { given: number | null }): ReactNode {
  const contents = useGet("/novels/{id}/contents", { path: useNovel().path });
  const [chosen, setChosen] = useState<string>();
  return (
    <Loaded query={contents}>
      {({ chapters }) => {
        const chapter = chapters.find(({ id, number }) => (given === null ? id === chosen : number === given));
        return (
          <>
            {given === null && (
              <Choice
                label={t.which}
                name="chapterId"
                required
                options={Object.fromEntries(chapters.map((one) => [one.id, headingOf(one)]))}
                unchosen
                onChange={({ target }) => setChosen(target.value)}
              />
            )}
            {given === null && <input type="hidden" name="chapter" value={chapter?.number ?? ""} />}
            {(chapter || given !== null) && <EarlierDirections chapter={given ?? chapter!.number} />}
            {chapter?.hasOwnWords && <Tick key={chosen} label={t.replace(headingOf(chapter))} required />}
          </>
        );
      }}
    </Loaded>
  );
}

/** The ways to answer a checkpoint. They come from the API, each bound to this checkpoint's id. */
export function Verdict({
  checkpoint: { kind, chapter, actions },
  choices,
}: {
  checkpoint: CheckpointView;
  choices: Approve;
}): ReactNode {
  const { id, status } = useNovel();
  // An edit opens the same checkpoint again under another id, which must not cost the author their note.
  const subject = `${kind}:${chapter}`;
  const [wayName, setWay] = useKept<Way["name"]>(`${id}:way:${subject}`);
  const way = actions.find(({ name }) => name === wayName);
  const [isKept, setKept] = useState(false);
  const isRedo = way?.name === "redo";
  const isChoosing = kind === "conception";
  const approvals: Record<string, string> = {
    conception: typeof choices.conception === "number" ? t.build(choices.conception) : t.any,
    quality: t.accept,
    final: t.finish,
  };

  async function override({ path, body, name }: Way, values: Values): Promise<void> {
    const said = {
      text: values.text("text") ?? (isChoosing ? t.different : undefined),
      chapter: values.number("chapter"),
      standing: values.flag("standing") || undefined,
    };
    await api.follow("post", path, { ...said, ...body });
    setWay(null);
    setKept(name === "direct-next");
  }

  return (
    <section className="verdict-bar" aria-label={t.answer}>
      <div>
        {way ? (
          <Form
            keep={`${way.name}:${subject}`}
            run={(values) => override(way, values)}
            submit={isChoosing ? t.more : isRedo ? t.sendRedo : t.sendNext}
            look="primary"
            onCancel={() => setWay(null)}
          >
            <Area
              label={isChoosing ? t.moreAsk : isRedo ? t.redoAsk : t.nextAsk}
              name="text"
              required={!isChoosing}
              autoFocus
            />
            {isRedo && <RedoneChapter given={way.needs.includes("chapter") ? null : (chapter ?? 0)} />}
            {isRedo && !isChoosing && <Tick label={t.standing} name="standing" />}
          </Form>
        ) : (
          <div className="row">
            {actions.map((one) =>
              one.name === "approve" ? (
                <Action
                  key={one.name}
                  look="primary"
                  run={() => api.follow("post", one.path, { ...one.body, ...choices })}
                >
                  {approvals[kind] ?? t.approve}
                </Action>
              ) : (
                <button key={one.name} type="button" className="plain" onClick={() => setWay(one.name)}>
                  {isChoosing ? t.more : t[one.name]}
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
