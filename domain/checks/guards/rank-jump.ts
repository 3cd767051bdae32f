import type { Mention } from "../../bible/mentions.js";
import type { TextSpan } from "../../text/quotes.js";
import { simplified } from "../../text/simplified.js";
import { matchKey } from "../../text/strings.js";
import { wordPattern } from "./author-words.js";
import { entitiesDeclared } from "./called.js";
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
const CLAUSE_BREAK = /[,;:，；：—“”"「」❞]/;
const SENTENCE_ENDS = /[.!?。！？]+/g;

const lastClause = (words: string): string => words.split(CLAUSE_BREAK).at(-1) ?? "";

/** A rank near a person is taken for theirs, unless something marks it as unreal or as another's. */
function claimOf(
  reading: Reading,
  rank: TextSpan & { mayBeCommonWord: boolean },
  [earlier, last, next]: (Mention<Known> | undefined)[],
): Claim | null {
  const wording: RankWording = RANK_WORDING[reading.language];
  const isSpoken = reading.narration[rank.start] === SPEECH;
  const text = isSpoken ? reading.text : reading.narration;
  const slice = (start: number, end: number): string => simplified(text.slice(start, end).replace(/❞+/g, SPEECH));
  const setting = settingOf(text, rank);
  const [before, after] = [simplified(setting.before), simplified(setting.after)];
  const clause = lastClause(before).split(wording.joint).at(-1) ?? "";
  if (wording.frames.test(before) || wording.unreal.test(clause) || wording.denied.test(after)) return null;

  const isOwned = wording.owned.test(after);
  const isGiven = wording.gives.test(before);
  const isHeld = isGiven || isOwned || wording.suggests.test(before);
  const gap = next && next.start - rank.end <= after.length ? slice(rank.end, next.start) : null;
  if (next && gap !== null && !rank.mayBeCommonWord && wording.title.test(gap))
    return { who: next.entity, start: rank.start, end: next.end, force: "likely" };
  // "Gold, at last. Ivo opened his eyes": a rank that is exclaimed belongs to whoever comes next.
  const isExclaimed = !isSpoken && before === "" && wording.exclaimed.test(after);
  if (isExclaimed && next && next.start - rank.end <= after.length + 2)
    return { who: next.entity, start: rank.start, end: next.end, force: "likely" };
  if (!isOwned && wording.notHeld.test(after)) return null;
  // In "They made Ivo a warden" the name and the rank stand side by side.
  const isComplement = last && rank.start - last.end <= 5 && /^ (?:an?|the) $/.test(text.slice(last.end, rank.start));
  if (!isHeld && (rank.mayBeCommonWord || wording.isSomeone(clause, after)) && !isComplement) return null;

  const between = last && rank.start - last.end <= REACH ? slice(last.end, rank.start) : null;
  if (!last || between === null || between.length > before.length) {
    if (wording.another.test(clause)) return null;
    const hasPronoun = before.search(wording.pronoun) >= 0;
    if (next && gap !== null && !(hasPronoun && last && between !== null && isGiven && !CLAUSE_BREAK.test(gap)))
      return { who: next.entity, start: rank.start, end: next.end, force: "likely" };
    if (!last || between === null) return null;
    const isAdjacent = (between.match(SENTENCE_ENDS)?.length ?? 0) <= 1 && !between.trim().includes("\n");
    const isAboutThem = isAdjacent || (isHeld && hasPronoun && !isSpoken);
    return { who: last.entity, start: rank.start, end: rank.end, force: isAboutThem ? "likely" : "passing" };
  }

  const link = between.replace(wording.honorific, "");
  if (wording.another.test(isHeld ? lastClause(link) : link)) return null;
  const opening = before.slice(0, Math.max(0, before.length - between.length - (last.end - last.start)));
  const hasCompany = earlier && earlier.entity !== last.entity && last.start - earlier.end < opening.length;
  const isSubject = wording.opens.test(lastClause(opening));
  const isStated = (isSubject && wording.gives.test(between)) || (wording.appoints.test(opening) && isGiven);
  const isPlain = !rank.mayBeCommonWord && wording.ends.test(after);
  const isDirect = between.length <= DIRECT && !CLAUSE_BREAK.test(between) && isPlain;
  const isReported = wording.indirect.test(between);
  const isHedged = [before, after].some((part) => wording.unreal.test(part) || wording.frames.test(part));
  const isAsked = /[?？]/.test(text[rank.end + after.length] ?? "");
  const isCertain = isStated && isDirect && !isReported && !isSpoken && !hasCompany && !isHedged && !isAsked;
  return { who: last.entity, start: last.start, end: rank.end, force: isCertain ? "certain" : "likely" };
}

/** On a ladder of letters, neither the article nor the s of "Ivo's" is a grade. */
function isNoGrade(words: string, text: string, start: number): boolean {
  if (words !== "A") return /^[a-z]$/.test(words);
  const { before, after } = settingOf(text, { start, end: start + 1 });
  return /(?:^|["“‘])$/.test(before) && /^ (?!rank|class|grade|tier)/i.test(after);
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
      if (named[start] || isNoGrade(words, reading.text, start)) return [];
      const step = stepIn(words);
      // "gold" is a metal in a book whose rank is "Gold".
      const mayBeCommonWord = /^\p{Ll}/u.test(words) && /^\p{Lu}\S*$/u.test(steps[step] ?? "");
      const claim = claimOf(reading, { start, end: start + words.length, mayBeCommonWord }, [
        people[next - 2],
        people[next - 1],
        people[next],
      ]);
      const standing = claim && standings.get(claim.who);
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
  const excused = entitiesDeclared(reading.declared.ranks, reading.entities);
  return reading.entities.flatMap(({ kind, steps }) =>
    kind === "ladder" && steps ? jumpsOn(steps, reading, excused) : [],
  );
}
