import type { CheckpointView } from "../../client/views.js";
import type { Terminal } from "../terminal.js";

type Section = [heading: string, lines: string[]];

function foundationSections({
  charter,
  world,
  cast,
  style,
  plot,
  listing,
  outline,
}: NonNullable<CheckpointView["foundation"]>): Section[] {
  if (!charter || !world || !cast || !style || !plot) return [];
  const { logline, theme, coreConflict, pointOfView, tone } = charter;
  return [
    [
      charter.title,
      [logline, `Theme: ${theme}`, `Conflict: ${coreConflict}`, `Point of view: ${pointOfView}`, `Tone: ${tone}`],
    ],
    [
      "World",
      [
        world.powerSystem,
        world.conflict,
        ...[...world.geography, ...world.factions].map(({ name, description }) => `${name}: ${description}`),
      ],
    ],
    [
      "Cast",
      cast.characters.map(
        (card) => `${card.name} (${card.role}): ${card.description}\n    Wants: ${card.desire}\n    Arc: ${card.arc}`,
      ),
    ],
    ["Ending", [plot.ending]],
    ["Outline", outline.map(({ chapter, title, summary }) => `${chapter}. ${title}: ${summary}`)],
    [
      "Threads",
      plot.threads.map(({ name, plantIn, dueBy, payoff }) => `${name} (chapters ${plantIn}-${dueBy}): ${payoff}`),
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

function planSections({ title, goal, conflict, cast, scenes, ending }: NonNullable<CheckpointView["plan"]>): Section[] {
  const lines = [`Goal: ${goal}`, `Conflict: ${conflict}`, `Cast: ${cast.map(({ name }) => name).join(", ")}`];
  return [
    [
      title,
      [
        ...lines,
        ...scenes.map(({ setting, action }, index) => `${index + 1}. ${setting} ${action}`),
        `Ends on: ${ending}`,
      ],
    ],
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
    ({ name, intended, lately }) => `${name}: ${intended}\n    Lately: ${lately.join(" ") || "no change"}`,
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

export function showCheckpoint(
  terminal: Terminal,
  { foundation, plan, draft, story, audit, reflection, proposals, kind, chapter, reason }: CheckpointView,
): void {
  const sections = [
    foundation && foundationSections(foundation),
    plan && planSections(plan),
    draft && draftSections(draft),
    story && storySections(story),
    reflection && reflectionSections(reflection),
    audit && auditSections(audit),
  ].flatMap((some) => some ?? []);
  const proposed: Section = [
    "Proposed for the bible",
    proposals.map((one) => `${one.gist} (chapter ${one.chapter}, ${one.reason})`),
  ];
  for (const [heading, lines] of [...sections, proposed].filter(([, shown]) => shown.length > 0)) {
    terminal.line(`\n${heading}`, "bold");
    for (const line of lines) terminal.line(line && `  ${line}`);
  }
  terminal.line(`\nCheckpoint: ${kind}${chapter ? `, chapter ${chapter}` : ""}`, "bold");
  if (sections.length === 0 || kind === "quality") terminal.warn(reason);
}
