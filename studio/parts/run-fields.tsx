import type { ReactNode } from "react";
import { words } from "../words/words.js";
import { Choice, type Values } from "./fields.js";

const t = words({
  ending: ["Does the book end there?", "写到那里就完结吗？"],
  stops: ["Stop for me", "何时停下等我"],
  every: [(n: number): string => `Every ${n} chapters`, (n: number): string => `每 ${n} 章`],
  each: ["After each chapter", "每写完一章"],
  never: ["Not between chapters", "章与章之间不停"],
});
const endings = words({
  ends: ["Yes, with its threads paid off", "完结，伏笔收齐"],
  serial: ["No, it is a serial that goes on", "不完结，继续连载"],
});

/** With no stored value, the author has to choose. */
export function EndingChoice({ openEnded }: { openEnded: boolean | undefined }): ReactNode {
  const stored = openEnded === undefined ? "" : openEnded ? "serial" : "ends";
  return (
    <Choice label={t.ending} name="openEnded" options={endings} required unchosen={!stored} defaultValue={stored} />
  );
}

export function isOpenEnded(values: Values): boolean {
  return values.choice("openEnded", endings) === "serial";
}

export function StopsChoice({ everyChapters }: { everyChapters: number }): ReactNode {
  const counts = [0, 1, 3, 5, 10, everyChapters];
  const options = Object.fromEntries(counts.map((n) => [n, n === 0 ? t.never : n === 1 ? t.each : t.every(n)]));
  return <Choice label={t.stops} name="everyChapters" options={options} defaultValue={everyChapters} />;
}
