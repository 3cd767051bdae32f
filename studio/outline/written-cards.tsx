import { Fragment, type ReactNode } from "react";
import { atChapter } from "../../client/at-chapter.js";
import type { Board } from "../../client/views.js";
import { moveChapter } from "../chapters/list/move-chapter.js";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { refresh } from "../client/queries.js";
import { Form } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Area, type Values } from "../parts/fields.js";
import { ChapterLink } from "../parts/links.js";
import { useReordering } from "../parts/reordering.js";
import { Sorting } from "../parts/sorting.js";
import { isLocked } from "../serial/release.js";
import { count, headingOf } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Card, LiftedCard, VolumeHeading } from "./card.js";

const t = words({
  written: ["Written", "已写"],
  earlier: [
    (n: number): string => `Show earlier chapters (${count(n)})`,
    (n: number): string => `显示更早的章节（${count(n)}）`,
  ],
  summary: ["What happened", "本章摘要"],
  remembered: [
    "This is what the agents remember of it. The text stays as it is.",
    "智能体按这段摘要记住本章。正文不会变。",
  ],
  released: ["released", "已发布"],
  unread: ["no summary yet", "还没有摘要"],
});

type Written = Board["written"][number];

function SummaryForm({ card, close }: { card: Written; close: () => void }): ReactNode {
  const novel = useNovel();
  async function save(values: Values): Promise<void> {
    const { path, query } = atChapter(novel.id, card);
    await api.put("/novels/{id}/summaries/{level}/{n}", {
      path: { ...path, level: "chapter" },
      query,
      body: { text: values.required("text"), baseVersion: card.summary?.version },
    });
    await refresh();
    close();
  }
  return (
    <Form keep={`summary:${card.id}`} run={save} look="primary" onCancel={close}>
      <Area
        label={t.summary}
        hint={t.remembered}
        name="text"
        className="grows"
        required
        autoFocus
        lang={langOf(novel)}
        defaultValue={card.summary?.text}
      />
    </Form>
  );
}

/** Dragging one moves the chapter itself. */
export function WrittenCards({
  board: { written, volumes },
  onEarlier,
}: {
  board: Board;
  onEarlier: () => void;
}): ReactNode {
  const novel = useNovel();
  const { shown, move, outcome } = useReordering(written, (moved, target) =>
    moveChapter(novel.id, volumes, moved, target),
  );
  const before = (written[0]?.number ?? 1) - 1;
  return (
    <Section
      title={t.written}
      tools={
        before > 0 && (
          <button type="button" className="link" onClick={onEarlier}>
            {t.earlier(before)}
          </button>
        )
      }
    >
      <Sorting
        items={shown}
        layout="grid"
        nameOf={headingOf}
        lifted={(card) => <LiftedCard card={card} />}
        onDrop={move}
      >
        <ul className="board written">
          {shown.map((card, index) => (
            <Fragment key={card.id}>
              <VolumeHeading volumes={volumes} after={index && before + index} chapter={before + index + 1} />
              <Card
                card={card}
                heading={<ChapterLink n={card.number}>{card.title || card.label || undefined}</ChapterLink>}
                text={card.summary?.text ?? card.opening}
                isFixed={isLocked(novel, card.number)}
                foot={[common.words(card.words), card.number <= novel.released && t.released, !card.summary && t.unread]
                  .filter(Boolean)
                  .join(" · ")}
                form={card.summary ? (close) => <SummaryForm card={card} close={close} /> : undefined}
              />
            </Fragment>
          ))}
        </ul>
      </Sorting>
      <div className="outcome">{outcome}</div>
    </Section>
  );
}
