import type { ArcView, CheckpointView, DevelopmentView, FoundationView } from "../../client/views.js";
import type { Conception } from "../../domain/planning/conception.js";
import { labelled, type Section } from "./sections.js";

function conceptionLines({ story, engine, cost, promise, hidden, lasts }: Conception): string[] {
  return labelled([
    ["Story", story],
    ["What makes scenes", engine],
    ["What it costs", cost],
    ["The promise", promise],
    ["What is hidden", hidden],
    ["Why it lasts", lasts],
  ]);
}

function headingOf({ number, title }: { number: number; title: string }, { chosen, picked }: DevelopmentView): string {
  const marks = [number === chosen && "the critic's choice", number === picked && "your choice"].filter(Boolean);
  return `${number}. ${title}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`;
}

export function developmentSections(development: DevelopmentView): Section[] {
  return development.conceptions.map(({ critic, ...one }) => [
    `Conception ${headingOf(one, development)}`,
    [
      ...conceptionLines(one),
      ...labelled([
        ["The critic likes", critic?.best],
        ["Obvious", critic?.obvious],
        ["Borrowed", critic?.borrowed],
        ["May not last", critic?.unsustainable],
        ["The critic's advice", one.number === development.chosen ? development.advice : undefined],
      ]),
    ],
  ]);
}

export function charterSections({ charter, development, treatment }: FoundationView): Section[] {
  if (!charter) return [];
  const terms = labelled([
    ["Theme", charter.theme],
    ["Conflict", charter.coreConflict],
    ["Point of view", charter.pointOfView],
    ["Tense", charter.tense],
    ["Tone", charter.tone],
    ["Fixed by you", charter.givens.join(" / ")],
    ["Banned words", charter.bannedWords.join(", ")],
  ]);
  return [
    [charter.title, [charter.logline, ...terms]],
    ["The conception (spoilers)", charter.conception ? conceptionLines(charter.conception) : []],
    ["The treatment (spoilers)", treatment?.split(/\n+/) ?? []],
    [
      "The conceptions that were offered (spoilers)",
      development?.conceptions.map((one) => `${headingOf(one, development)}: ${one.story}`) ?? [],
    ],
  ];
}

export function arcSections({ from, to, review, volume }: ArcView): Section[] {
  if (!review) return [[`Chapters ${from}-${to}`, ["No review came before these."]]];
  const lines = labelled([
    ["What works", review.working],
    ...review.recurring.map((one): [string, string] => ["Worn out", one]),
    ["The promise", review.promise],
    ...review.flat.map((one): [string, string] => ["Gone flat", one]),
    ["What a reader expects", review.expected],
    ["The shape of these chapters", review.shape],
    ...review.threads.map(({ name, dueBy }): [string, string] => ["Rescheduled", `${name}, by chapter ${dueBy}`]),
    [`Volume ${volume?.number}, ${volume?.isSuggestion ? "as it suggests" : "as it was revised"}`, volume?.summary],
  ]);
  return [[`The review before chapters ${from}-${to}`, lines]];
}

export function planSections(plan: NonNullable<CheckpointView["plan"]>): Section[] {
  const meaningOf = (name: string): string | undefined => plan.meanings?.find((one) => one.name === name)?.means;
  const lines = labelled([
    ["Goal", plan.goal],
    ["Unlike the last chapters", plan.unlike],
    ["Conflict", plan.conflict],
    ["Cast", plan.cast.map(({ name }) => name).join(", ")],
    ...plan.scenes.map(({ setting, action, details }, index): [string, string] => [
      `Scene ${index + 1}`,
      `${setting} ${action}${details.length > 0 ? ` (${details.join("; ")})` : ""}`.trim(),
    ]),
    ["Climax", plan.climax],
    ["Twist", plan.twist],
    [`${plan.insight.who} comes to see`, plan.insight.learns],
    ["The reader learns", plan.learns],
    ["Held back", plan.withheld],
    ...plan.plant.map((name): [string, string] => ["Plants", [name, meaningOf(name)].filter(Boolean).join(". ")]),
    ["Pays off", plan.resolve.join(", ")],
    ["Left for later", plan.seed],
    ["Ends on", plan.ending],
  ]);
  return [[plan.title, lines]];
}
