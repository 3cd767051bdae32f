import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { BriefRequest } from "../../domain/novels/brief.js";
import { api } from "../client/http.js";
import { useOnward } from "../client/onward.js";
import { useGet } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { useSettled } from "../client/settled.js";
import { Form } from "../parts/actions.js";
import { ConnectModel } from "../parts/connect-model.js";
import { Area, type Values, valuesOf } from "../parts/fields.js";
import { Failure } from "../parts/states.js";
import { spending } from "../words/format.js";
import { words } from "../words/words.js";
import { BlankBook } from "./blank-book.js";
import { BriefFields, briefOf } from "./brief-fields.js";
import { ImportBook } from "./import-book.js";

const t = words({
  ask: ["What is the novel about?", "这部小说讲什么？"],
  example: [
    "A ferryman on his last crossing finds that his only passenger drowned thirty years ago.",
    "摆渡人撑最后一趟船，发现唯一的乘客三十年前就已淹死。",
  ],
  start: ["Start writing", "开始写"],
  rehearse: ["Start a rehearsal", "开始排练"],
  estimate: ["Estimate: ", "预计："],
  ifReal: ["A real run would take about ", "正式写作预计："],
  study: ["It will borrow the structure and style from your study.", "新书会借鉴这次拆书得出的结构与文风。"],
  noModel: [
    "No model is set, so a new novel is a rehearsal: every step runs, on filler text, and nothing is spent.",
    "还没有接入模型，所以新小说只是排练：每个步骤照常走，正文是占位文字，不花钱。",
  ],
});

function Estimate({ brief, isRehearsal }: { brief: BriefRequest; isRehearsal: boolean }): ReactNode {
  const settled = useSettled(brief, 300);
  const { data, error } = useQuery({
    queryKey: ["estimate", settled],
    queryFn: () => api.post("/estimates", { body: { ...settled, rehearsal: undefined } }),
    placeholderData: keepPreviousData,
  });
  return error ? <Failure error={error} /> : data && `${isRehearsal ? t.ifReal : t.estimate}${spending(data)}`;
}

export function NewNovel(): ReactNode {
  const goOn = useOnward();
  const [{ premise, study }] = useUrlState();
  const missing = useGet("/models", {}).data?.missingSetting;
  const [brief, setBrief] = useState<BriefRequest | null>(premise ? { premise } : null);
  const [typed, setTyped] = useState<BriefRequest>();
  async function start(values: Values): Promise<void> {
    const { id } = await api.post("/novels", { body: briefOf(values) });
    await goOn({ to: "/studio/novels/$id", params: { id } });
  }
  const isRehearsal = Boolean(missing || brief?.rehearsal);

  return (
    <div className="new-novel stack">
      <Form
        keep={premise ? `new-novel:${premise}` : "new-novel"}
        run={start}
        submit={isRehearsal ? t.rehearse : t.start}
        look="primary"
        onChange={(form) => {
          const now = briefOf(valuesOf(form));
          setTyped(now);
          setBrief(form.matches(":valid") ? now : null);
        }}
        aside={
          <div className="muted small" role="status">
            {brief?.premise && <Estimate brief={brief} isRehearsal={isRehearsal} />}
          </div>
        }
      >
        <h1>
          <label htmlFor="premise">{t.ask}</label>
        </h1>
        <Area label="" id="premise" name="premise" rows={2} required placeholder={t.example} defaultValue={premise} />
        {study && <input type="hidden" name="study" value={study} />}
        {study && <small>{t.study}</small>}
        <BriefFields hasModel={missing === null} />
      </Form>
      <BlankBook />
      <ImportBook brief={typed} />
      {missing && (
        <div className="notice">
          <p>{t.noModel}</p>
          <ConnectModel missing={missing} />
        </div>
      )}
    </div>
  );
}
