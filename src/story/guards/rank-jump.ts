import type { Mention } from "../mentions.js";
import type { TextSpan } from "../quotes.js";
import { matchKey } from "../text.js";
import { wordPattern } from "./author-words.js";
import { entitiesCalled } from "./called.js";
import type { GuardFinding } from "./guard.js";
import { RANK_WORDING, type RankWording } from "./rank-wording.js";
import { findingAt, type Known, MOST_SETTINGS, type Reading, settingOf, SPEECH } from "./reading.js";

/** Words that give someone a rank. "passing" ones only name it near them, which may tell of a step on the way. */
interface Claim extends TextSpan {
  who: Known;
  force: "certain" | "likely" | "passing";
}

/** How far back a name may stand from the rank, or from the pronoun, that is taken to be its own. */
const REACH = 200;
/** A longer way from name to rank leaves room for a turn of sense that no pattern here knows. */
const DIRECT = 48;

function claimOf(
  reading: Reading,
  rank: TextSpan,
  [earlier, last, next]: (Mention<Known> | undefined)[],
): Claim | null {
  const wording: RankWording = RANK_WORDING[reading.language];
  const isSpoken = reading.narration[rank.start] === SPEECH;
  const text = isSpoken ? reading.text : reading.narration;
  const { before, after } = settingOf(text, rank);
  if (wording.unreal.test(before) || wording.denied.test(after)) return null;
  if (next && next.start - rank.end <= after.length && wording.fronted.test(before)) {
    const gap = text.slice(rank.end, next.start);
    if (/^[^，,]{0,16}[，,] ?$/.test(gap))
      return { who: next.entity, start: rank.start, end: next.end, force: "likely" };
  }
  if (next && next.start - rank.end < 12 && wording.title.test(text.slice(rank.end, next.start)))
    return { who: next.entity, start: rank.start, end: next.end, force: "likely" };
  const isOwned = wording.owned.test(after);
  if (!last || rank.start - last.end > REACH || (!isOwned && wording.notHeld.test(after))) return null;

  const between = text.slice(last.end, rank.start).replace(/❞+/g, SPEECH);
  const isSameSentence = between.length <= before.length;
  const pronoun = Array.from(before.matchAll(wording.pronoun)).at(-1);
  const span = { who: last.entity, start: isSameSentence ? last.start : rank.start, end: rank.end };
  if (!isSameSentence && (!pronoun || isSpoken)) {
    const isAfterthought = isOwned && before === "" && !between.includes("\n");
    return { ...span, force: isAfterthought ? "likely" : "passing" };
  }

  const link = isSameSentence ? between : before.slice((pronoun?.index ?? 0) + (pronoun?.[0].length ?? 0));
  const lead = text.slice(Math.max(0, last.start - 16), last.start);
  if (wording.another.test(link) || wording.object.test(lead)) return null;
  const isGiven = wording.gives.test(link) || (isSameSentence && wording.appoints.test(lead) && link.length <= 16);
  if (!isGiven)
    return { ...span, force: (isOwned && after !== "") || wording.suggests.test(link) ? "likely" : "passing" };

  const hasCompany =
    earlier && earlier.entity !== last.entity && last.start - earlier.end < before.length - between.length;
  const isCertain = isSameSentence && !isSpoken && !hasCompany && link.length <= DIRECT && !wording.unreal.test(after);
  return { ...span, force: isCertain ? "certain" : "likely" };
}

function jumpsOn(steps: string[], reading: Reading, excused: Set<Known>): GuardFinding[] {
  const wording = RANK_WORDING[reading.language];
  const stems = steps.map((step) => matchKey(wording.stem(step)));
  const longestFirst = stems.filter(Boolean).sort((a, b) => b.length - a.length);
  if (longestFirst.length < 2) return [];
  const anyStep = new RegExp(longestFirst.map(wordPattern).join("|"), "giu");
  const stepIn = (words: string): number => stems.indexOf(matchKey(words.match(anyStep)?.[0] ?? "\0"));

  const standings = new Map<Known, { held: number; reached: number }>();
  for (const who of reading.entities) {
    const rank = who.facts.find(({ attribute }) => attribute === "rank");
    const held = rank && !excused.has(who) ? stepIn(rank.value) : -1;
    if (held >= 0) standings.set(who, { held, reached: held });
  }
  if (standings.size === 0) return [];

  const people = reading.mentions.filter(({ entity }) => entity.kind === "character" || standings.has(entity));
  const named = new Uint8Array(reading.text.length);
  for (const { start, end, entity } of reading.mentions)
    if (entity.kind !== "ladder" && entity.kind !== "term") named.fill(1, start, end);

  let next = 0;
  return Array.from(reading.text.matchAll(anyStep))
    .slice(0, MOST_SETTINGS)
    .flatMap(({ 0: words, index: start }) => {
      while ((people[next]?.start ?? Infinity) < start) next++;
      if (named[start]) return [];
      const claim = claimOf(reading, { start, end: start + words.length }, [
        people[next - 2],
        people[next - 1],
        people[next],
      ]);
      const standing = claim && standings.get(claim.who);
      const step = stepIn(words);
      if (!claim || !standing || step < 0) return [];
      if (step === standing.reached + 1) standing.reached = step;
      if (claim.force === "passing" || (step >= standing.held && step <= standing.reached)) return [];
      const [change, from] =
        step < standing.held ? (["fall", standing.held] as const) : (["leap", standing.reached] as const);
      return findingAt(reading.text, claim, {
        rule: "rank-jump",
        severity: claim.force === "certain" ? "blocker" : "warning",
        message: wording[change](claim.who.name, steps[from] ?? "", steps[step] ?? ""),
      });
    });
}

export function rankJump(reading: Reading): GuardFinding[] {
  const excused = entitiesCalled(reading.declared.ranks, reading.entities);
  return reading.entities.flatMap(({ kind, steps }) =>
    kind === "ladder" && steps ? jumpsOn(steps, reading, excused) : [],
  );
}
