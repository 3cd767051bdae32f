import type { ReactNode } from "react";
import type { Appointment, ChapterTime } from "../../domain/bible/calendar.js";
import { entryBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Section, Some } from "../parts/blocks.js";
import { ChapterChoice } from "../parts/chapter-label.js";
import { Field } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Evidence, SinceField } from "./entries.js";

const t = words({
  calendar: ["The calendar", "故事日历"],
  noTimes: ["No chapter has a day yet.", "还没有哪一章记下日子。"],
  day: [(n: number): string => `Day ${n}`, (n: number): string => `第 ${n} 天`],
  setTime: ["Say when a chapter ends", "设定一章结束的时间"],
  chapter: ["Chapter", "哪一章"],
  daysPassed: ["Days since the chapter before", "距上一章结束过了几天"],
  time: ["Date and hour", "日期和钟点"],
  appointments: ["Appointments", "约定与期限"],
  noAppointments: ["Nothing is fixed for a later day.", "眼下没有定了日子的事。"],
  makeAppointment: ["Fix something for a day", "添加约定或期限"],
  what: ["What, and at what hour", "什么事，什么钟点"],
  blankEnds: ["Leave it blank once it is kept or called off.", "办过了或取消了，就留空。"],
  inDays: ["In how many days", "几天以后"],
});

function SetTime({ asOf, time }: { asOf: number; time?: ChapterTime }): ReactNode {
  const { path, chaptersDone } = useNovel();
  return (
    <Ask
      label={time ? common.edit : common.add}
      title={t.setTime}
      keep={`time:${time?.since ?? ""}`}
      run={(values) =>
        api.post("/novels/{id}/calendar", {
          path,
          body: {
            since: time?.since ?? values.requiredNumber("since"),
            daysPassed: values.requiredNumber("days"),
            time: values.required("time"),
            base: entryBase(asOf, time, "daysPassed", "time"),
          },
        })
      }
    >
      {!time && <ChapterChoice label={t.chapter} name="since" to={chaptersDone} suggested defaultValue={asOf || 1} />}
      <Field label={t.daysPassed} name="days" type="number" min={0} required defaultValue={time?.daysPassed ?? 0} />
      <Field label={t.time} name="time" defaultValue={time?.time} />
    </Ask>
  );
}

function SetAppointment({ asOf, today, made }: { asOf: number; today: number; made?: Appointment }): ReactNode {
  const { path, chaptersDone } = useNovel();
  const inDays = Math.max(0, (made?.day ?? today) - today);
  return (
    <Ask
      label={made ? common.edit : common.add}
      title={made?.name ?? t.makeAppointment}
      keep={`appointment:${made?.name ?? ""}`}
      run={(values) =>
        api.post("/novels/{id}/appointments", {
          path,
          body: {
            name: made?.name ?? values.required("name"),
            what: values.required("what"),
            inDays: values.requiredNumber("days"),
            since: values.requiredNumber("since"),
            base: entryBase(asOf, made, "what", "day"),
          },
        })
      }
    >
      {!made && <Field label={common.name} name="name" required />}
      <Field label={t.what} hint={made && t.blankEnds} name="what" required={!made} defaultValue={made?.what} />
      <Field label={t.inDays} name="days" type="number" min={0} required defaultValue={inDays} />
      <SinceField asOf={asOf} to={chaptersDone} />
    </Ask>
  );
}

export function StoryCalendar({ asOf, from }: { asOf: number; from: number }): ReactNode {
  const calendar = useGet("/novels/{id}/calendar", { path: useNovel().path, query: { asOf, from } });
  return (
    <Loaded query={calendar}>
      {({ times, today, appointments }) => (
        <>
          <Section title={t.calendar} tools={asOf > 0 && <SetTime asOf={asOf} />}>
            {times.length === 0 && <p className="muted">{t.noTimes}</p>}
            <Some items={times.toReversed()} step={4}>
              {(shown) => (
                <ul className="ruled">
                  {shown.map((time) => (
                    <li key={time.id}>
                      <div className="row spread">
                        <p>
                          <b>{t.day(time.day)}</b> {time.time} <Evidence of={time} />
                        </p>
                        <div className="row tools">
                          <SetTime asOf={asOf} time={time} />
                        </div>
                      </div>
                    </li>
                  ))}
                </ul>
              )}
            </Some>
          </Section>
          <Section title={t.appointments} tools={<SetAppointment asOf={asOf} today={today} />}>
            {appointments.length === 0 && <p className="muted">{t.noAppointments}</p>}
            <ul className="ruled">
              {appointments.map((made) => (
                <li key={made.name}>
                  <div className="row spread">
                    <p>
                      <b>{t.day(made.day)}</b> {made.what} <Evidence of={made} />
                    </p>
                    <div className="row tools">
                      <SetAppointment asOf={asOf} today={today} made={made} />
                    </div>
                  </div>
                </li>
              ))}
            </ul>
          </Section>
        </>
      )}
    </Loaded>
  );
}
