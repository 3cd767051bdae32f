import type { ReactNode } from "react";
import type { MaterialView } from "../../client/views.js";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { ChapterChoice, ChapterLabel } from "../parts/chapter-label.js";
import { Area, Tick, type Values } from "../parts/fields.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  title: ["Secrets", "底牌"],
  about: [
    "Those who plot and check know these. The writer is not told, so as not to give them away.",
    "排情节的和审校的知道这些，写手不知道，免得提早写漏。",
  ],
  add: ["Add a secret…", "添一张底牌……"],
  secret: ["Secret", "底牌"],
  text: ["What is really so", "真相"],
  textHint: [
    "Give only what is hidden, and use names. Whatever repeats it is kept from the writer too.",
    "只写要瞒的那件事，并写明人名。别处重复这件事的句子，也不会给写手看。",
  ],
  reveal: ["It comes out in", "在哪一章揭开"],
  revealHint: ["With no chapter, it stays hidden even at the end of the book.", "不选的话，到全书结束也不会揭开。"],
  comesOut: ["Comes out in ", "揭开于"],
  hidden: ["Hidden until you choose a chapter", "你定下章节之前，一直瞒着"],
  removing: ["It will no longer guide the plot, or be kept from the writer.", "它将不再左右情节，也不再瞒着写手。"],
  replots: [
    "A change to the outline or a secret has the coming chapters plotted again.",
    "改了大纲或底牌，后面的情节会重排。",
  ],
  keepPlot: ["Keep the present plot and outlines this time", "这一次保留现有的情节和各章大纲"],
});

interface Secret {
  text: string;
  revealIn?: number | null;
}

/** Only a novel that has a plot would be plotted again. */
export function KeepPlot(): ReactNode {
  const { plot } = useGet("/novels/{id}/foundation", { path: useNovel().path }).data ?? {};
  return (
    plot && (
      <div className="stack tight">
        <small>{t.replots}</small>
        <Tick label={t.keepPlot} name="keepPlot" />
      </div>
    )
  );
}

function SecretFields({ secret }: { secret?: Secret }): ReactNode {
  const novel = useNovel();
  return (
    <>
      <Area label={t.text} hint={t.textHint} name="secrets" required lang={langOf(novel)} defaultValue={secret?.text} />
      <ChapterChoice
        label={t.reveal}
        hint={t.revealHint}
        name="revealIn"
        unchosen
        from={Math.min(secret?.revealIn ?? Infinity, Math.max(1, novel.chaptersDone))}
        defaultValue={secret?.revealIn ?? ""}
      />
      <KeepPlot />
    </>
  );
}

export function Secrets({ material }: { material: MaterialView }): ReactNode {
  const novel = useNovel();
  const all = [material.secrets].flat().map((one): Secret => (typeof one === "string" ? { text: one } : one));
  const typed = (values: Values): Secret => ({ text: values.required("secrets"), revealIn: values.number("revealIn") });
  const save = (secrets: Secret[], values: Values): Promise<unknown> =>
    api.patch("/novels/{id}/material", {
      path: novel.path,
      body: { ...withBase({ secrets }, material), replot: !values.flag("keepPlot") },
    });
  return (
    <Section title={t.title}>
      <small>{t.about}</small>
      {all.map((secret, at) => (
        <div key={`${at} ${secret.text}`} className="card stack tight secret">
          <p lang={langOf(novel)}>{secret.text}</p>
          <small>
            {secret.revealIn ? (
              <>
                {t.comesOut}
                <ChapterLabel n={secret.revealIn} />
              </>
            ) : (
              t.hidden
            )}
          </small>
          <div className="row">
            <Ask label={common.edit} title={t.secret} run={(values) => save(all.with(at, typed(values)), values)}>
              <SecretFields secret={secret} />
            </Ask>
            <Ask
              label={common.remove}
              submit={common.remove}
              look="link danger"
              run={(values) => save(all.toSpliced(at, 1), values)}
            >
              <p>{t.removing}</p>
              <KeepPlot />
            </Ask>
          </div>
        </div>
      ))}
      <div className="row">
        <Ask
          label={t.add}
          title={t.secret}
          look="plain"
          keep="new-secret"
          run={(values) => save([...all, typed(values)], values)}
        >
          <SecretFields />
        </Ask>
      </div>
    </Section>
  );
}
