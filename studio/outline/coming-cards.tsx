import { Link } from "@tanstack/react-router";
import { Fragment, type ReactNode, useState } from "react";
import type { Board } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { FormDialog } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { ChapterLink } from "../parts/links.js";
import { useReordering } from "../parts/reordering.js";
import { Sorting } from "../parts/sorting.js";
import { headingOf } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { CardForm, type Coming } from "./card-form.js";
import { Card, LiftedCard, VolumeHeading } from "./card.js";

const t = words({
  coming: ["To come", "待写"],
  add: ["Add a card", "加一张卡片"],
  addBefore: ["Add a card before", "在前面加一张"],
  newCard: ["A new card", "新卡片"],
  remove: ["Remove…", "删除……"],
  removing: [(heading: string): string => `Remove “${heading}”`, (heading: string): string => `删除“${heading}”`],
  closesUp: [
    "The later cards close up, and any plan or override for this chapter alone goes with it.",
    "后面的卡片依次前移；只给这一章的细纲和指示会一并撤下。",
  ],
  shorter: ["The book becomes a chapter shorter.", "全书随之少一章。"],
  move: ["Move", "移动"],
  restarts: [
    "The agents have begun the next chapter. They will drop that work, and start again from the card that then comes first.",
    "智能体已经在写下一章。这样改之后，写了一半的会作废，按排在最前的卡片重写。",
  ],
  tooLate: [
    "The agents have begun this chapter. If its plan has reached you or the writer, your change counts only for a redo.",
    "智能体已经在写这一章。如果细纲已经交给你或执笔，这次修改要到重写时才生效。",
  ],
  outranked: [
    "You have given this chapter a plan, which the writer follows instead.",
    "这一章你已经写了细纲，执笔会照细纲写。",
  ],
  underWay: ["being written", "正在写"],
  yours: ["yours", "你定的"],
  planned: ["has your plan", "有你的细纲"],
  write: ["Write it yourself", "自己写"],
  gap: [
    (n: number): string => `${common.chapters(n)} not outlined yet`,
    (n: number): string => `还有 ${common.chapters(n)}没排大纲`,
  ],
  rest: [
    "The plotter outlines the rest one arc at a time, around the cards that you write, edit or move.",
    "其余的由大纲智能体一段一段往下排；你写过、改过或挪过的卡片，它不会动。",
  ],
  beyond: [
    "Cards past the book’s end wait for you. The agents write from them only once you ask for more chapters:",
    "超出全书章数的卡片会先留着。你让智能体续写之后，它们才会照着写：",
  ],
  desk: ["go to the Desk", "去书桌"],
});

/** Before a card, wherever that stands by then, or at a vacant place. */
type Adding = { before: string } | { at: number };
type Asking = { remove: Coming } | { move: Coming; to: Coming };

export function ComingCards({ board: { coming, volumes, isUnderWay, next } }: { board: Board }): ReactNode {
  const { id, path, chaptersPlanned } = useNovel();
  const [adding, setAdding] = useState<Adding>();
  const [asking, setAsking] = useState<Asking>();
  const isBegun = (chapter: number): boolean => isUnderWay && chapter === next;
  const moveCard = (cardId: string, n: number, to: number): Promise<unknown> =>
    api.post("/novels/{id}/outline/{n}/move", { path: { id, n }, query: { cardId }, body: { to } });
  const { shown, move, outcome } = useReordering(coming, async (moved, target) => {
    await moveCard(moved.id, moved.chapter, target.chapter);
    return () => moveCard(moved.id, target.chapter, moved.chapter);
  });

  const newCard = (chapter: number, displaces: boolean): ReactNode => (
    <li className="card outline-card editing">
      <small>{t.newCard}</small>
      <CardForm at={chapter} notice={displaces && isBegun(chapter) && t.restarts} close={() => setAdding(undefined)} />
    </li>
  );
  const vacancy = (chapter: number, size: number): ReactNode =>
    adding && "at" in adding && adding.at === chapter ? (
      newCard(chapter, false)
    ) : (
      <li className="vacancy">
        <button type="button" onClick={() => setAdding({ at: chapter })}>
          <span>+ {t.add}</span>
          {size > 0 && <small>{t.gap(size)}</small>}
        </button>
      </li>
    );
  function footOf({ chapter, maker, hasOwnPlan }: Coming): ReactNode {
    const notes = [isBegun(chapter) && t.underWay, hasOwnPlan ? t.planned : maker === "author" && t.yours].filter(
      Boolean,
    );
    return (
      <>
        {notes.join(" · ")}
        {chapter === next && (
          <>
            {notes.length > 0 && " · "}
            <ChapterLink n={chapter} writes>
              {t.write}
            </ChapterLink>
          </>
        )}
      </>
    );
  }
  const last = coming.at(-1)?.chapter ?? next - 1;
  return (
    <Section title={t.coming}>
      <Sorting
        items={shown}
        layout="grid"
        nameOf={headingOf}
        lifted={(card) => <LiftedCard card={card} />}
        onDrop={(moved, to) =>
          isBegun(Math.min(moved.chapter, to.chapter)) ? setAsking({ move: moved, to }) : move(moved, to)
        }
      >
        <ul className="board">
          {shown.map((card, index) => {
            // While a move is under way the cards have changed places, and the places have stayed.
            const [after, { chapter, label }] = [coming[index - 1]?.chapter ?? next - 1, coming[index] ?? card];
            return (
              <Fragment key={card.id}>
                {chapter > after + 1 && vacancy(after + 1, chapter - after - 1)}
                <VolumeHeading volumes={volumes} after={after} chapter={chapter} />
                {adding && "before" in adding && adding.before === card.id && newCard(chapter, true)}
                <Card
                  card={{ ...card, label }}
                  text={card.summary}
                  foot={footOf(card)}
                  items={[
                    { label: t.addBefore, run: () => setAdding({ before: card.id }) },
                    { label: t.remove, run: () => setAsking({ remove: card }), isDanger: true },
                  ]}
                  form={(close) => (
                    <CardForm
                      at={card}
                      notice={card.hasOwnPlan ? t.outranked : isBegun(card.chapter) && t.tooLate}
                      close={close}
                    />
                  )}
                />
              </Fragment>
            );
          })}
          {vacancy(last + 1, chaptersPlanned - last)}
        </ul>
      </Sorting>
      <div className="outcome">{outcome}</div>
      {last < chaptersPlanned && <small>{t.rest}</small>}
      {last > chaptersPlanned && (
        <small>
          {t.beyond}{" "}
          <Link to="/studio/novels/$id" params={path}>
            {t.desk}
          </Link>
        </small>
      )}
      {asking && "move" in asking && (
        <FormDialog
          title={headingOf(asking.move)}
          submit={t.move}
          run={() => moveCard(asking.move.id, asking.move.chapter, asking.to.chapter)}
          onClose={() => setAsking(undefined)}
        >
          <p>{t.restarts}</p>
        </FormDialog>
      )}
      {asking && "remove" in asking && (
        <FormDialog
          title={t.removing(headingOf(asking.remove))}
          submit={common.remove}
          look="danger"
          run={() =>
            api.delete("/novels/{id}/outline/{n}", {
              path: { id, n: asking.remove.chapter },
              query: { cardId: asking.remove.id },
            })
          }
          onClose={() => setAsking(undefined)}
        >
          <p>
            {t.closesUp} {asking.remove.chapter <= chaptersPlanned && chaptersPlanned > 1 && t.shorter}
          </p>
          {isBegun(asking.remove.chapter) && <p className="notice">{t.restarts}</p>}
        </FormDialog>
      )}
    </Section>
  );
}
