import type { ReactNode } from "react";
import type { Body } from "../../client/api.js";
import type { FoundationView } from "../../client/views.js";
import { parseMarks } from "../../domain/text/marks.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Bullets, Fold, Terms } from "../parts/blocks.js";
import { Area, type Values } from "../parts/fields.js";
import { Styled } from "../parts/prose.js";
import { listed } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { ConceptionFields, conceptionParts, conceptionRows, OfferedConceptions } from "./conceptions.js";

const t = words({
  premise: ["Premise", "点子"],
  change: ["Change premise, theme or viewpoint", "改点子、主题或视角"],
  changePremise: ["Change the premise", "改点子"],
  counts: [
    "It costs nothing, and counts from the next step. What is written or outlined stays as it is.",
    "不花钱，从下一步起生效。已经写好的正文和大纲不会动。",
  ],
  restarts: ["If you change this, a chapter that is under way starts again.", "改了这一项，正在写的那一章会从头再写。"],
  conception: ["The conception (spoilers)", "构思（有剧透）"],
  editConception: ["Edit the conception", "修改构思"],
  treatment: ["The book as it was first worked out (spoilers)", "最初的全书策划（有剧透）"],
  offered: ["The conceptions that were offered (spoilers)", "当初的几个构思（有剧透）"],
});
const texts = words({
  logline: ["In a sentence", "一句话简介"],
  theme: ["Theme", "主题"],
  coreConflict: ["Conflict", "核心冲突"],
  pointOfView: ["Point of view", "视角"],
  tense: ["Tense", "叙述时间"],
  tone: ["Tone", "基调"],
});
const lists = words({ givens: ["Fixed by you", "你定下的事"], bannedWords: ["Banned words", "禁用词"] });

const LONG_PREMISE = 400;

const keysOf = <Key extends string>(table: Record<Key, string>): Key[] => Object.keys(table) as Key[];

/** Only what differs is sent, since what is sent becomes the author's own, which no redo may change. */
function changedIn<Key extends string>(
  names: Key[],
  now: Partial<Record<Key, string | string[]>> | undefined,
  read: (name: Key) => string | string[],
): object {
  const plain = (value: string | string[] = ""): string => [value].flat().join("\n").replaceAll("\r", "").trim();
  return Object.fromEntries(
    names.flatMap((name) => (plain(read(name)) === plain(now?.[name]) ? [] : [[name, read(name)]])),
  );
}

/** Models write a treatment in Markdown, of which its headings and the book's own marks are all that a reader needs. */
function Treatment({ text }: { text: string }): ReactNode {
  return Array.from(text.matchAll(/^(?:(#+)|>)?(.*)$/gm), ({ 1: isHeading, 2: line, index }) => {
    const styled = line?.trim() && <Styled runs={parseMarks(line.trim())} />;
    return styled && <p key={index}>{isHeading ? <b>{styled}</b> : styled}</p>;
  });
}

export function Charter({ foundation }: { foundation: FoundationView }): ReactNode {
  const { path } = useNovel();
  const { version: baseVersion, premise, charter, development, treatment } = foundation;
  const save = (body: Body<"patch", "/novels/{id}/foundation">): Promise<unknown> =>
    api.patch("/novels/{id}/foundation", { path, body: { ...body, baseVersion } });
  const saveCharter = (values: Values): Promise<unknown> =>
    save({
      ...changedIn(["premise"], foundation, (name) => values.required(name)),
      ...changedIn(keysOf(texts), charter, (name) => values.required(name)),
      ...changedIn(keysOf(lists), charter, (name) => values.lines(name)),
    });
  const saveConception = (values: Values): Promise<unknown> =>
    save({ conception: changedIn(keysOf(conceptionParts), charter?.conception, (name) => values.required(name)) });

  return (
    <>
      <Terms
        rows={[
          [t.premise, premise.length > LONG_PREMISE ? `${premise.slice(0, LONG_PREMISE).toWellFormed()}…` : premise],
          ...keysOf(texts).map((name): [string, ReactNode] => [texts[name], charter?.[name]]),
          [lists.givens, charter && charter.givens.length > 0 && <Bullets key="givens" items={charter.givens} />],
          [lists.bannedWords, charter && listed(charter.bannedWords)],
        ]}
      />
      <div className="row">
        <Ask label={charter ? t.change : t.changePremise} keep="charter" run={saveCharter}>
          <small>{t.counts}</small>
          <Area label={t.premise} name="premise" required defaultValue={premise} />
          {charter &&
            keysOf(texts).map((name) => (
              <Area
                key={name}
                label={texts[name]}
                hint={name === "pointOfView" || name === "tense" ? t.restarts : undefined}
                name={name}
                className="grows"
                required
                defaultValue={charter[name]}
              />
            ))}
          {charter &&
            keysOf(lists).map((name) => (
              <Area
                key={name}
                label={lists[name]}
                hint={common.linePerItem}
                name={name}
                rows={2}
                defaultValue={charter[name].join("\n")}
              />
            ))}
        </Ask>
      </div>
      {charter?.conception && (
        <Fold title={t.conception}>
          <Terms stacked rows={conceptionRows(charter.conception)} />
          <div className="row">
            <Ask label={t.editConception} keep="conception" run={saveConception}>
              <small>{t.counts}</small>
              <ConceptionFields conception={charter.conception} />
            </Ask>
          </div>
        </Fold>
      )}
      {treatment && (
        <Fold title={t.treatment}>
          <Treatment text={treatment} />
        </Fold>
      )}
      {development && (
        <Fold title={t.offered}>
          <OfferedConceptions development={development} />
        </Fold>
      )}
    </>
  );
}
