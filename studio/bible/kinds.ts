import type { Entity } from "../../domain/bible/bible.js";
import { nameIn, words } from "../words/words.js";

export const kinds = words({
  character: ["Characters", "人物"],
  place: ["Places", "地点"],
  faction: ["Factions", "势力"],
  item: ["Things", "物品"],
  term: ["Terms", "名词"],
  rule: ["Rules", "规则"],
  ladder: ["Ladders of rank", "等级体系"],
});

export const kindNames = words<Record<keyof typeof kinds, string>>({
  character: ["Character", "人物"],
  place: ["Place", "地点"],
  faction: ["Faction", "势力"],
  item: ["Thing", "物品"],
  term: ["Term", "名词"],
  rule: ["Rule", "规则"],
  ladder: ["Ladder of rank", "等级体系"],
});

export const attributes = words({
  status: ["Status", "生死"],
  rank: ["Rank", "身份境界"],
  goal: ["Goal", "目标"],
  mood: ["Mood", "心境"],
  location: ["Location", "所在"],
  injury: ["Injury", "伤势"],
  scar: ["Lasting wounds", "残缺疤痕"],
  look: ["Look", "样貌"],
  voice: ["Voice", "口气"],
  holder: ["Holder", "持有者"],
});

/** A founding rule has no name but its own first words. */
export function isNameless({ kind, name, description }: Entity): boolean {
  return kind === "rule" && Boolean(description?.startsWith(name.slice(0, -1)));
}

const t = words({ verbatim: ["Word for word", "原话原样"] });

export function attributeName(attribute: string): string {
  const [, kept] = /^verbatim: (.*)/.exec(attribute) ?? [];
  return kept ? `${t.verbatim} · ${kept}` : nameIn(attributes, attribute);
}

export const lives = words({ alive: ["Alive", "在世"], dead: ["Dead", "已故"], missing: ["Missing", "失踪"] });
