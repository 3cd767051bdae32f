import type { ReactNode } from "react";
import type { Jobs } from "../../domain/jobs/jobs.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useRemembered } from "../client/storage.js";
import { Form } from "../parts/actions.js";
import { Bullets, Fold, Section } from "../parts/blocks.js";
import { Area, type Values } from "../parts/fields.js";
import { Job } from "../parts/job.js";
import { Empty } from "../parts/states.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  comments: ["What readers say", "读者反馈"],
  paste: ["Readers' comments", "读者评论"],
  digest: ["Turn them into suggestions", "整理成建议"],
  cites: [(n: number): string => `The comments behind it (${n})`, (n: number): string => `依据的评论（${n}）`],
  direction: ["As an override", "写成指示"],
  adopt: ["Give this override", "采用这条指示"],
  adopted: ["It holds from now on.", "从现在起生效。"],
  nothing: ["The comments gave no suggestion.", "这些评论没有得出建议。"],
});

export function Comments(): ReactNode {
  const { path } = useNovel();
  const [jobId, setJobId] = useRemembered<string>(`comments:/novels/${path.id}`);
  const digest = async (values: Values): Promise<unknown> =>
    setJobId(
      (await api.post("/novels/{id}/comments", { path, body: new Blob([values.text("comments") ?? ""]) })).jobId,
    );
  return (
    <Section title={t.comments}>
      <Form run={digest} submit={t.digest}>
        <Area label={t.paste} hint={common.linePerItem} name="comments" required />
      </Form>
      {jobId && (
        <Job<Jobs["comments"]["result"]> id={jobId}>
          {({ suggestions }) =>
            suggestions.length === 0 ? (
              <Empty>{t.nothing}</Empty>
            ) : (
              suggestions.map(({ readers, direction, cites }, index) => (
                <div key={index} className="card stack">
                  <p>{readers}</p>
                  <Fold title={t.cites(cites.length)}>
                    <Bullets items={cites.map(({ text }) => text)} />
                  </Fold>
                  <Form
                    submit={t.adopt}
                    done={t.adopted}
                    run={(values) =>
                      api.post("/novels/{id}/override", { path, body: { text: values.required("text"), redo: false } })
                    }
                  >
                    <Area label={t.direction} name="text" rows={2} required defaultValue={direction} />
                  </Form>
                </div>
              ))
            )
          }
        </Job>
      )}
    </Section>
  );
}
