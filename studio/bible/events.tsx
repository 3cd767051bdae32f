import type { ReactNode } from "react";
import type { Bible, StoryEvent } from "../../domain/bible/bible.js";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Section, Some } from "../parts/blocks.js";
import { useLabel } from "../parts/chapter-label.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { listed } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { StoryCalendar } from "./calendar.js";
import { Evidence, Remove, SinceField } from "./entries.js";

const t = words({
  events: ["Events, latest first", "事件（由近及远）"],
  window: [
    (label: string): string => `From ${label} on. Move the slider for earlier ones.`,
    (label: string): string => `从${label}起。更早的事件请拖动滑块查看。`,
  ],
  addEvent: ["Add an event", "添加事件"],
  summary: ["What happened", "发生了什么"],
  time: ["When, in the story", "故事里的时间"],
  noEvents: ["Nothing has happened yet.", "还没有发生任何事。"],
});

const CHAPTERS_SHOWN = 20;

export function Events({ bible: { asOf } }: { bible: Bible }): ReactNode {
  const { path, chaptersDone } = useNovel();
  const label = useLabel();
  const from = Math.max(0, asOf - CHAPTERS_SHOWN + 1);
  const events = useAll("/novels/{id}/timeline", {
    path,
    query: { asOf: asOf < chaptersDone ? asOf : undefined, from },
  });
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
    <div className="stack wide">
      <StoryCalendar asOf={asOf} from={from} />
      <Section title={t.events} tools={adding}>
        {from > 1 && <small>{t.window(label(from))}</small>}
        <Loaded query={events} empty={t.noEvents}>
          {(all) => (
            <Some items={all.toReversed()} step={10}>
              {(shown) => (
                <ul className="ruled">
                  {shown.map((event) => (
                    <li key={event.id}>
                      <p>
                        {event.summary} <Evidence of={event} />
                      </p>
                      <div className="row spread nowrap">
                        <small>{[event.time, listed(event.who)].filter(Boolean).join(" · ")}</small>
                        <div className="row nowrap tools">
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
            </Some>
          )}
        </Loaded>
      </Section>
    </div>
  );
}
