import { EndingKind } from "../domain/planning/plan.js";
import { type Asked, captured, eventsIn } from "./asked.js";
import type { Hints } from "./fill-schema.js";
import type { Filler } from "./filler.js";

export function plotHints({ user }: Asked, filler: Filler): Hints {
  const { phrases } = filler;
  const [, from = "1", to = "12"] = /(?:Plot chapters |给第)(\d+)(?: to |至)(\d+)/.exec(user) ?? [];
  const at = (share: number): number => Number(from) + Math.floor((Number(to) - Number(from)) * share);
  const things = filler.some(phrases.things, 16);
  const wanted = phrases.wantedOutlines.exec(user)?.[1]?.match(/\d+/g) ?? [];
  // Like a serial's author, it lets small threads run for an arc or two.
  const meanings = (phrases.unplottedThreads.exec(user)?.[1]?.split(/、|; /) ?? []).map((name) => {
    const dueFrom = Number(wanted[0]) + filler.between(2, 20);
    return { name, payoff: filler.text(250 * phrases.fill), dueFrom, dueBy: dueFrom + 5 };
  });
  return {
    "threads[].name": (index) => phrases.title(filler.pick(phrases.qualities), things[index] ?? ""),
    "threads[].plantIn": (index) => at(index / 16),
    "threads[].dueFrom": (index) => at(Math.min(1, 0.45 + index / 10)),
    "threads[].dueBy": (index) => at(Math.min(1, 0.5 + index / 10)),
    ...(wanted.length > 0 && { threads: () => meanings }),
    chapters: () =>
      wanted.map((chapter, index) => ({
        chapter: Number(chapter),
        title: filler.title(),
        summary: filler.text(1800 * phrases.fill),
        payoff: index % 2 === 1 ? filler.sentence() : "",
        resolve: [],
      })),
  };
}

export function planHints(asked: Asked, filler: Filler): Hints {
  const { user, chapter } = asked;
  const { phrases } = filler;
  filler.cast = [...filler.cast.slice(0, 1), ...filler.some(filler.cast.slice(1, 6), 2)];
  const isLast = phrases.lastChapter.test(user);
  const fresh =
    !isLast && filler.between(1, 5) <= 2 ? [phrases.placed(filler.title(), filler.pick(phrases.places))] : [];
  const hooks = EndingKind.exclude(["closure"]).options;
  return {
    stage: () => "",
    "scenes[].viewpoint": () => filler.cast[0] ?? "",
    breather: () => false,
    causes: () => eventsIn(asked).slice(-2),
    cast: () => filler.cast.map((name) => ({ name, mood: filler.sentence(), appears: "present" })),
    plant: () =>
      [...captured(user, phrases.threadToPlant), ...fresh]
        .slice(0, 6)
        .map((name) => ({ name, means: filler.sentence() })),
    leaps: () => [],
    resolve: () => captured(user, phrases.threadToPay),
    endingKind: () => (isLast ? "closure" : hooks[chapter % hooks.length]),
  };
}
