import type { ReactNode } from "react";
import type { Bible, StoryEvent } from "../../domain/bible/bible.js";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Area, Field, Tick, type Values } from "../parts/fields.js";
import { Empty, Loaded } from "../parts/states.js";
import { listed } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { StoryCalendar } from "./calendar.js";
import { Evidence, Remove, SinceField } from "./entries.js";

const t = words({
  events: ["Events, latest first", "事件（由近及远）"],
  window: [
    (n: number): string => `From chapter ${n} on. Move the slider for earlier ones.`,
    (n: number): string => `从第 ${n} 章起。更早的事件请拖动滑块查看。`,
  ],
  addEvent: ["Add an event", "添加事件"],
  summary: ["What happened", "发生了什么"],
  time: ["When, in the story", "故事里的时间"],
  noEvents: ["Nothing has happened yet.", "还没有发生任何事。"],
  secrets: ["Secrets", "秘密"],
  addSecret: ["Add a secret", "添加秘密"],
  truth: ["The truth", "真相"],
  learn: ["Who learns it", "谁得知了"],
  known: ["Known to: ", "知情者："],
  keep: ["From whom it is kept", "瞒着谁"],
  kept: ["Kept from: ", "瞒着："],
  isPublic: ["It is out in the open", "已经公开"],
  noSecrets: ["Nobody has a secret yet.", "还没有秘密。"],
});

const CHAPTERS_SHOWN = 20;

function people(label: string, all: { name: string }[]): string {
  return all.length > 0 ? label + listed(all.map(({ name }) => name)) : "";
}

export function Events({ bible: { asOf, secrets } }: { bible: Bible }): ReactNode {
  const { path } = useNovel();
  const from = Math.max(0, asOf - CHAPTERS_SHOWN + 1);
  const events = useAll("/novels/{id}/timeline", { path, query: { asOf, from } });
  const eventOf = (values: Values): Pick<StoryEvent, "summary" | "time"> => ({
    summary: values.required("summary"),
    time: values.text("time") ?? "",
  });
  const eventFields = (event?: StoryEvent): ReactNode => (
    <>
      <Area label={t.summary} name="summary" required defaultValue={event?.summary} />
      <Field label={t.time} name="time" defaultValue={event?.time} />
    </>
  );
  const secretForm = (secret?: Bible["secrets"][number]): ReactNode => (
    <Ask
      label={secret ? common.edit : common.add}
      title={secret?.name ?? t.addSecret}
      run={(values) =>
        api.post("/novels/{id}/secrets", {
          path,
          body: {
            name: secret?.name ?? values.required("name"),
            isNew: !secret,
            truth: values.text("truth"),
            knownBy: values.lines("who"),
            keptFrom: values.lines("keptFrom"),
            // Left as it was, it keeps the chapter in which it came out.
            isPublic: values.flag("isPublic") === Boolean(secret?.madePublic) ? undefined : values.flag("isPublic"),
            since: values.requiredNumber("since"),
          },
        })
      }
    >
      {!secret && <Field label={common.name} name="name" required />}
      <Area label={t.truth} name="truth" required defaultValue={secret?.truth} />
      <Area label={t.learn} hint={common.linePerItem} name="who" rows={2} />
      <Area label={t.keep} hint={common.linePerItem} name="keptFrom" rows={2} />
      <Tick label={t.isPublic} name="isPublic" defaultChecked={Boolean(secret?.madePublic)} />
      <SinceField asOf={asOf} />
    </Ask>
  );
  const adding = (
    <Ask
      label={common.add}
      title={t.addEvent}
      run={(values) =>
        api.post("/novels/{id}/timeline", { path, body: { ...eventOf(values), since: values.requiredNumber("since") } })
      }
    >
      {eventFields()}
      <SinceField asOf={asOf} />
    </Ask>
  );

  return (
    <div className="halves">
      <StoryCalendar asOf={asOf} from={from} />
      <Section title={t.events} tools={adding}>
        {from > 1 && <small>{t.window(from)}</small>}
        <Loaded query={events} empty={t.noEvents}>
          {(all) => (
            <ul className="ruled">
              {all.toReversed().map((event) => (
                <li key={event.id}>
                  <p>
                    {event.summary} <Evidence of={event} />
                  </p>
                  <div className="row spread">
                    <small>{[event.time, listed(event.who)].filter(Boolean).join(" · ")}</small>
                    <div className="row tools">
                      <Ask
                        label={common.edit}
                        keep={`event:${event.id}`}
                        run={(values) =>
                          api.patch("/novels/{id}/timeline/{entryId}", {
                            path: { ...path, entryId: event.id },
                            body: withBase(eventOf(values), event),
                          })
                        }
                      >
                        {eventFields(event)}
                      </Ask>
                      <Remove table="timeline" id={event.id} what={event.summary} />
                    </div>
                  </div>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </Section>
      <Section title={t.secrets} tools={secretForm()}>
        {secrets.length === 0 && <Empty>{t.noSecrets}</Empty>}
        <ul className="ruled">
          {secrets.map((secret) => (
            <li key={secret.id}>
              <div className="row spread">
                <b>{secret.name}</b>
                <div className="row tools">
                  {secretForm(secret)}
                  <Remove table="secrets" id={secret.id} what={secret.name} />
                </div>
              </div>
              <p>
                {secret.truth} <Evidence of={secret} />
              </p>
              <small>
                {[people(t.known, secret.knownBy), people(t.kept, secret.keptFrom), secret.madePublic && t.isPublic]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
