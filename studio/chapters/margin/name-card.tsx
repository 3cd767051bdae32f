import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Entity } from "../../../domain/bible/bible.js";
import { Evidence } from "../../bible/entries.js";
import { attributeName, lives } from "../../bible/kinds.js";
import { api } from "../../client/http.js";
import { langOf, useNovel } from "../../client/novel.js";
import { Fold, Terms } from "../../parts/blocks.js";
import { listed } from "../../words/format.js";
import { cardFields, roles } from "../../words/terms.js";
import { nameIn, words } from "../../words/words.js";
import { useEditor, useHighlights, useSettledText } from "../editor-handle.js";
import { spanIn } from "../editor/changes.js";
import { Tool } from "../editor/toolbar.js";

const t = words({
  asOf: ["As of this chapter", "截至本章"],
  close: ["Close the card", "收起卡片"],
  more: ["More", "更多"],
  traits: ["Traits", "性格"],
});

function Card({
  entity: { name, aliases, description, facts, steps, card },
  onClose,
}: {
  entity: Entity;
  onClose: () => void;
}): ReactNode {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    element.current?.closest(".margin")?.scrollTo(0, 0);
  }, []);
  // What the arc intends is no fact as of any chapter.
  const fields = Object.entries(cardFields).filter(([key]) => key !== "arc") as [keyof typeof cardFields, string][];
  return (
    <section ref={element} className="card name-card stack tight" aria-label={name}>
      <div className="row spread nowrap">
        <h2>
          <span lang={langOf(useNovel())}>{name}</span> <small>{card && roles[card.role]}</small>
        </h2>
        <Tool icon="close" label={t.close} run={onClose} />
      </div>
      <small>{[t.asOf, listed(aliases)].filter(Boolean).join(" · ")}</small>
      {description && <p>{description}</p>}
      {steps && <p>{steps.join(" → ")}</p>}
      <Terms
        rows={facts.map((fact) => [
          attributeName(fact.attribute),
          <span key={fact.id}>
            {fact.attribute === "status" ? nameIn(lives, fact.value) : fact.value} <Evidence of={fact} />
          </span>,
        ])}
      />
      {card && (
        <Fold title={t.more}>
          <Terms
            rows={[
              [t.traits, listed(card.traits)],
              ...fields.map(([key, label]): [string, string] => [label, card[key]]),
            ]}
          />
        </Fold>
      )}
    </section>
  );
}

/** Putting the caret in a name shows its card. Typing one does not, and the focus stays in the text. */
export function NameCard(): ReactNode {
  const { path } = useNovel();
  const editor = useEditor();
  const [text, chapter] = [useSettledText(), editor.number];
  const { data } = useQuery({
    queryKey: ["api", "mentions", path, chapter, text],
    enabled: /[^\s\p{Cf}]/u.test(text),
    queryFn: async () => ({ text, ...(await api.post("/novels/{id}/mentions", { path, body: { chapter, text } })) }),
    placeholderData: (last) => last,
    gcTime: 10_000,
  });
  const [shownId, setShownId] = useState<string | null>(null);
  useHighlights(
    "names",
    data?.text ?? "",
    data?.mentions.map(({ start, end }) => ({ start, end, kind: "name", note: "" })) ?? [],
  );

  const moved = useEffectEvent(() => {
    const { start, end } = data ? spanIn(data.text, editor.text(), editor.selection()) : editor.selection();
    const within = data?.mentions.find(
      (one) => one.start <= start && end <= one.end && start < one.end && end > one.start,
    );
    if (within) setShownId(within.entityId);
  });
  const { subscribe, text: textNow, selection } = editor;
  useEffect(() => {
    let last = { text: textNow(), selection: selection() };
    return subscribe(() => {
      if (last.text === textNow() && last.selection !== selection()) moved();
      // Laid over the text, it could hide what is being typed.
      if (last.text !== textNow() && document.querySelector(".to-margin")?.checkVisibility()) setShownId(null);
      last = { text: textNow(), selection: selection() };
    });
  }, [subscribe, textNow, selection]);

  const entity = data?.entities.find(({ id }) => id === shownId);
  return entity && <Card key={entity.id} entity={entity} onClose={() => setShownId(null)} />;
}
