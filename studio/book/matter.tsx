import type { ReactNode } from "react";
import type { Body } from "../../client/api.js";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Area } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { words } from "../words/words.js";

const t = words({
  kept: ["Kept aside by the import", "导入时另存的内容"],
  private: [
    "This is private. It is not printed, and no agent reads it.",
    "这些内容只有你能看到：不会导出，智能体也不会读。",
  ],
  edit: ["Read or edit…", "查看或修改……"],
  material: ["Make it material…", "转为创作素材……"],
  materialNow: ["Make it material", "转为创作素材"],
  becomes: [
    "It moves into your notes for this novel. The agents read those, the writer too, so first take out whatever the writer must not know.",
    "它会并入这部小说的素材笔记。包括写手在内的智能体都会读到，不想让写手知道的内容请先删掉。",
  ],
  remove: ["Remove…", "删除……"],
  removeNow: ["Remove", "删除"],
  removed: ["This text will no longer be kept with the novel.", "这段文字将不再随小说保留。"],
  printed: ["Printed with the book", "随书导出的内容"],
  choose: ["Choose…", "填写……"],
  nothing: ["Nothing", "无"],
  hint: [
    "Everyone who gets the book reads this. Paste in a dedication, say, from what was kept aside.",
    "拿到书的人都会读到。可以从另存的内容里复制献词等文字过来。",
  ],
});
const sides = words({
  front: ["Before the first chapter", "第一章之前"],
  back: ["After the last chapter", "最后一章之后"],
});
const SIDES = ["front", "back"] as const;

function Excerpt({ side, text, children }: { side: "front" | "back"; text: string; children: ReactNode }): ReactNode {
  const novel = useNovel();
  const start = Array.from(text.slice(0, 400)).slice(0, 140).join("");
  return (
    <div className="stack tight" role="group" aria-label={sides[side]}>
      <strong>{sides[side]}</strong>
      <p className="muted" lang={text ? langOf(novel) : undefined}>
        {text ? `${start}${start === text ? "" : "…"}` : t.nothing}
      </p>
      <div className="row">{children}</div>
    </div>
  );
}

export function Matter(): ReactNode {
  const { path } = useNovel();
  const query = useGet("/novels/{id}/matter", { path });
  const change = (body: Body<"patch", "/novels/{id}/matter">): Promise<unknown> =>
    api.patch("/novels/{id}/matter", { path, body: withBase(body, query.data) });
  return (
    <Loaded query={query}>
      {(matter) => (
        <>
          {(matter.front || matter.back) && (
            <Section title={t.kept}>
              <p>{t.private}</p>
              {SIDES.filter((side) => matter[side]).map((side) => (
                <Excerpt key={side} side={side} text={matter[side]}>
                  <Ask
                    label={t.edit}
                    title={t.kept}
                    keep={`matter:${side}`}
                    run={(values) => change({ [side]: values.text("text") ?? "" })}
                  >
                    <Area label={sides[side]} name="text" rows={16} defaultValue={matter[side]} />
                  </Ask>
                  <Ask
                    label={t.material}
                    title={t.materialNow}
                    submit={t.materialNow}
                    run={() => api.post("/novels/{id}/matter/material", { path, body: { side } })}
                  >
                    <p>{t.becomes}</p>
                  </Ask>
                  <Ask
                    label={t.remove}
                    title={t.removeNow}
                    submit={t.removeNow}
                    look="link danger"
                    run={() => change({ [side]: "" })}
                  >
                    <p>{t.removed}</p>
                  </Ask>
                </Excerpt>
              ))}
            </Section>
          )}
          <Section title={t.printed}>
            {SIDES.map((side) => (
              <Excerpt key={side} side={side} text={matter.printed[side]}>
                <Ask
                  label={t.choose}
                  title={t.printed}
                  keep={`printed:${side}`}
                  run={(values) => change({ printed: { [side]: values.text("text") ?? "" } })}
                >
                  <Area label={sides[side]} hint={t.hint} name="text" rows={10} defaultValue={matter.printed[side]} />
                </Ask>
              </Excerpt>
            ))}
          </Section>
        </>
      )}
    </Loaded>
  );
}
