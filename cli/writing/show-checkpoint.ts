import type { CheckpointView, FoundationView } from "../../client/views.js";
import type { Terminal } from "../terminal.js";
import { arcSections, charterSections, developmentSections, planSections } from "./planning-sections.js";
import { labelled, type Section, showSections } from "./sections.js";

function foundationSections(
  foundation: FoundationView,
  { entities, threads }: NonNullable<CheckpointView["founded"]>,
): Section[] {
  const { world, style, plot, listing, outline } = foundation;
  if (!world || !style || !plot) return [];
  return [
    ...charterSections(foundation),
    [
      "World",
      [
        world.powerSystem,
        world.conflict,
        ...entities
          .filter(({ kind }) => kind === "place" || kind === "faction")
          .map(({ name, description }) => `${name}: ${description ?? ""}`),
      ],
    ],
    [
      "Cast",
      entities.flatMap(({ name, description, card }) =>
        card ? `${name} (${card.role}): ${description ?? ""}\n    Wants: ${card.desire}\n    Arc: ${card.arc}` : [],
      ),
    ],
    ["Ending", [plot.ending]],
    ["Outline", outline.map(({ chapter, title, summary }) => `${chapter}. ${title}: ${summary}`)],
    [
      "Threads",
      threads.map(
        ({ name, plantIn, dueBy, payoff }) => `${name} (chapters ${plantIn ?? "?"}-${dueBy ?? "?"}): ${payoff ?? ""}`,
      ),
    ],
    [
      "Listing",
      listing
        ? [...listing.titles.map((title, index) => `${index + 1}. ${title}`), listing.blurb, listing.tags.join(", ")]
        : [],
    ],
    ["Style", style.rules],
    ...style.openings.map(({ manner, text }, index): Section => [`Opening ${index + 1}: ${manner}`, text.split("\n")]),
  ];
}

function draftSections({ title, text, findings }: NonNullable<CheckpointView["draft"]>): Section[] {
  return [
    [title, text.split("\n")],
    [
      "Findings",
      findings.map(
        ({ severity, message, quote, earlier }) =>
          `${severity}: ${message}${quote && ` ("${quote}")`}${earlier ? ` Earlier: "${earlier.quote}"` : ""}`,
      ),
    ],
  ];
}

function storySections({
  storySoFar,
  relationships,
  ranks,
  openThreads,
}: NonNullable<CheckpointView["story"]>): Section[] {
  return [
    ["The story so far", storySoFar ? [storySoFar] : []],
    ["Relationships", relationships.slice(-20).map(({ from, to, nature }) => `${from} / ${to}: ${nature}`)],
    ["Ranks", ranks.map(({ name, rank }) => `${name}: ${rank}`)],
    [
      "Open threads",
      openThreads.map(({ name, setup, dueBy }) => `${name}${dueBy ? ` (due by chapter ${dueBy})` : ""}: ${setup}`),
    ],
  ];
}

function reflectionSections({ theme, arcs }: NonNullable<CheckpointView["reflection"]>): Section[] {
  const people = arcs.map(
    ({ name, intended, lately }) =>
      `${name}: ${intended}${lately.length > 0 ? `\n    Lately: ${lately.join(" ")}` : ""}`,
  );
  return [["Is it still about its theme, and are its people changing?", [`Theme: ${theme}`, ...people]]];
}

function auditSections({ metrics, revisions }: NonNullable<CheckpointView["audit"]>): Section[] {
  const bounds = ({ least, most }: { least?: number; most?: number }): string =>
    [least !== undefined && `at least ${least}`, most !== undefined && `at most ${most}`].filter(Boolean).join(", ");
  return [
    [
      "Audit",
      metrics.map(
        ({ name, status, value, threshold }) =>
          `${name.padEnd(13)}${status.padEnd(16)}${value ?? ""}${threshold ? ` (${bounds(threshold)})` : ""}`,
      ),
    ],
    [
      "Revisions",
      revisions.map(
        ({ chapter, status, findings }) =>
          `Chapter ${chapter}, ${status}: ${findings.map(({ message }) => message).join(" ")}`,
      ),
    ],
  ];
}

function notesSections({ plan, prose }: NonNullable<CheckpointView["notes"]>): Section[] {
  const lines = labelled([
    ["For the plan", plan],
    ["For the prose", prose],
  ]);
  return [["The editor's notes for the next chapter", lines]];
}

export function showCheckpoint(terminal: Terminal, view: CheckpointView): void {
  const { development, foundation, founded, plan, draft, notes, arc, story, audit, reflection } = view;
  const { proposals, kind, chapter, reason } = view;
  const sections = [
    development && developmentSections(development),
    foundation && founded && foundationSections(foundation, founded),
    plan && planSections(plan),
    draft && draftSections(draft),
    notes && notesSections(notes),
    arc && arcSections(arc),
    story && storySections(story),
    reflection && reflectionSections(reflection),
    audit && auditSections(audit),
  ].flatMap((some) => some ?? []);
  const proposed: Section = [
    "Proposed for the bible",
    proposals.map((one) => `${one.gist} (chapter ${one.chapter}, ${one.reason})`),
  ];
  showSections(terminal, [...sections, proposed]);
  terminal.line(`\nCheckpoint: ${kind}${chapter ? `, chapter ${chapter}` : ""}`, "bold");
  if (sections.length === 0 || kind === "quality") terminal.warn(reason);
}
