import { type ReactNode, useId, useState } from "react";
import type { Volume } from "../../client/views.js";
import { langOf, useNovel } from "../client/novel.js";
import { Menu, type MenuItem } from "../parts/menu.js";
import { useSorted } from "../parts/sorting.js";
import { headingOf } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  more: [(heading: string): string => `More for “${heading}”`, (heading: string): string => `“${heading}”的更多操作`],
});

interface Face {
  id: string;
  label: string;
  title: string;
}

interface CardProps {
  card: Face;
  text: string;
  isFixed?: boolean;
  /** Stands in place of the title. */
  heading?: ReactNode;
  foot: ReactNode;
  items?: MenuItem[];
  /** The form in which the card is edited, if it can be. */
  form?: (close: () => void) => ReactNode;
}

export function Card({ card, text, isFixed, heading, foot, items, form }: CardProps): ReactNode {
  const lang = langOf(useNovel());
  const [isEditing, setEditing] = useState(false);
  const openerId = useId();
  const { item, grip } = useSorted(card.id, headingOf(card), { isFixed });
  function close(): void {
    setEditing(false);
    requestAnimationFrame(() => document.getElementById(openerId)?.focus());
  }
  const body = <span lang={lang}>{text}</span>;
  if (isEditing && form)
    return (
      <li ref={item.ref} className="card outline-card editing">
        <small lang={lang}>{card.label}</small>
        {form(close)}
      </li>
    );
  return (
    <li {...item} className="card outline-card">
      <div className="row nowrap top">
        {grip}
        <small lang={lang}>{card.label}</small>
        {items && (
          <Menu
            label={t.more(headingOf(card))}
            items={[{ label: common.edit, run: () => setEditing(true) }, ...items]}
          />
        )}
      </div>
      {(heading ?? card.title) && <h3 lang={lang}>{heading ?? card.title}</h3>}
      {form ? (
        <button id={openerId} type="button" className="gist" title={common.edit} onClick={() => setEditing(true)}>
          {body}
        </button>
      ) : (
        <p className="gist muted">{body}</p>
      )}
      <small>{foot}</small>
    </li>
  );
}

export function LiftedCard({ card }: { card: Face }): ReactNode {
  return (
    <div className="card outline-card" lang={langOf(useNovel())}>
      <small>{card.label}</small>
      <h3>{card.title}</h3>
    </div>
  );
}

/** The heading of a volume that begins after chapter `after`, and by `chapter`. */
export function VolumeHeading({
  volumes,
  after,
  chapter,
}: {
  volumes: Volume[];
  after: number;
  chapter: number;
}): ReactNode {
  const lang = langOf(useNovel());
  const volume = volumes.findLast(({ from }) => from > after && from <= chapter);
  return (
    volume && (
      <li className="volume" lang={lang}>
        {volume.title}
      </li>
    )
  );
}
