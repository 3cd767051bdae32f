import type { ReactNode } from "react";
import type { DevelopmentView } from "../../client/views.js";
import type { Conception } from "../../domain/planning/conception.js";
import type { Approve } from "../../domain/runs/commands.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Fold, Terms } from "../parts/blocks.js";
import { Area, Tick, type Values } from "../parts/fields.js";
import { words } from "../words/words.js";

const t = words({
  spoilers: [
    "Each is a book that your premise could become, told to its end, secrets and all.",
    "每个构思都是这个点子能写成的一本书，连结局带底牌都在里面。",
  ],
  critics: ["The critic’s choice", "评审所选"],
  yours: ["Your choice", "你选的"],
  more: ["More about it", "细看"],
  best: ["The critic likes", "评审看中的"],
  against: ["What the critic has against it", "评审挑的毛病"],
  obvious: ["Obvious", "落套的"],
  borrowed: ["Borrowed", "似曾相识的"],
  unsustainable: ["May not last", "撑不住的"],
  advice: ["The critic’s advice", "评审的建议"],
  edit: ["Edit this one", "改一改再用"],
  own: ["Write your own", "自己写一个"],
  build: ["Build on this", "就写这个"],
  kept: ["It is kept word for word.", "你写的会一字不改地留着。"],
  ownHint: ["Only the story is needed. What you leave blank is filled in.", "只写故事就行，空着的会替你补上。"],
});
export const conceptionParts = words({
  story: ["The story", "故事"],
  engine: ["What makes scenes", "戏从哪里来"],
  cost: ["What it costs", "主角的代价"],
  promise: ["The promise", "许给读者的"],
  hidden: ["What is hidden", "藏着的"],
  lasts: ["Why it lasts", "凭什么写得长"],
}) satisfies Record<keyof Conception, string>;

const PARTS = Object.keys(conceptionParts) as (keyof Conception)[];

type Offered = DevelopmentView["conceptions"][number];

export function conceptionRows(conception: Conception): [string, string][] {
  return PARTS.map((part) => [conceptionParts[part], conception[part]]);
}

export function ConceptionFields({ conception }: { conception?: Conception }): ReactNode {
  return PARTS.map((part) => (
    <Area
      key={part}
      label={conceptionParts[part]}
      name={part}
      className="grows"
      rows={part === "story" ? 8 : 3}
      required={conception ? conception[part] !== "" : part === "story"}
      defaultValue={conception?.[part]}
    />
  ));
}

function Heading({ one, of }: { one: Offered; of: DevelopmentView }): ReactNode {
  return (
    <>
      <b>
        {one.number}. {one.title}
      </b>{" "}
      {one.number === of.chosen && <span className="badge">{t.critics}</span>}{" "}
      {one.number === of.picked && <span className="badge">{t.yours}</span>}
    </>
  );
}

function Details({ one, of }: { one: Offered; of: DevelopmentView }): ReactNode {
  const { critic } = one;
  return (
    <>
      <p className="lines">{one.story}</p>
      {critic?.best && <Terms stacked rows={[[t.best, critic.best]]} />}
      <Fold title={t.more}>
        <Terms stacked rows={conceptionRows(one).slice(1)} />
      </Fold>
      {critic && (
        <Fold title={t.against}>
          <Terms
            stacked
            rows={[
              [t.obvious, critic.obvious],
              [t.borrowed, critic.borrowed],
              [t.unsustainable, critic.unsustainable],
              [t.advice, one.number === of.chosen && of.advice],
            ]}
          />
        </Fold>
      )}
    </>
  );
}

/** Those that a book was chosen from, to be read only. */
export function OfferedConceptions({ development }: { development: DevelopmentView }): ReactNode {
  return development.conceptions.map((one) => (
    <div key={one.number} className="card stack">
      <p>
        <Heading one={one} of={development} />
      </p>
      <Details one={one} of={development} />
    </div>
  ));
}

interface ConceptionsProps {
  checkpointId: string;
  development: DevelopmentView;
  choices: Approve;
  onChoose: (choices: Approve) => void;
}

export function Conceptions({ checkpointId, development, choices, onChoose }: ConceptionsProps): ReactNode {
  const { path } = useNovel();
  const approve = (values: Values, number?: number): Promise<unknown> => {
    const parts = Object.fromEntries(PARTS.map((part) => [part, values.text(part)]));
    return api.post("/novels/{id}/approve", { path, body: { checkpointId, conception: { number, ...parts } } });
  };
  return (
    <>
      <p className="muted">{t.spoilers}</p>
      {development.conceptions.map((one) => (
        <div key={one.number} className="card stack choice">
          <Tick
            type="radio"
            name="conception"
            label={<Heading one={one} of={development} />}
            checked={choices.conception === one.number}
            onChange={() => onChoose({ conception: one.number })}
          />
          <Details one={one} of={development} />
          <div className="row">
            <Ask label={t.edit} title={one.title} submit={t.build} run={(values) => approve(values, one.number)}>
              <small>{t.kept}</small>
              <ConceptionFields conception={one} />
            </Ask>
          </div>
        </div>
      ))}
      <div className="row">
        <Ask label={t.own} look="plain" submit={t.build} run={(values) => approve(values)}>
          <small>
            {t.kept} {t.ownHint}
          </small>
          <ConceptionFields />
        </Ask>
      </div>
    </>
  );
}
