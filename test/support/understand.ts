import { captured } from "../../rehearsal/asked.js";

export const isReadingOverrides = (call) => call.agent === "coordinator" && call.user.includes("<direction>");

/** A coordinator for overrides whose sentences begin "In chapter 2" or "From now on". It adds the former to the outline. */
export function understand(call) {
  if (!isReadingOverrides(call)) return undefined;
  const overrides = captured(call.user, /<direction>(.*)<\/direction>/g).map((text, index) => ({
    number: index + 1,
    parts: text.split(/(?<=\.) /).map((words) => {
      const from = Number(/^In chapter (\d+)/.exec(words)?.[1] ?? 0);
      return { words, from, to: from, holds: from ? "chapters" : words.startsWith("From") ? "onward" : "unsaid" };
    }),
  }));
  const outlines = overrides.flatMap(({ number, parts }) =>
    parts
      .filter(({ from }) => from)
      .map(({ from, words }) => ({
        chapter: from,
        summary: `Now${words.replace(/^In chapter \d+/, "")}`,
        follows: [number],
      })),
  );
  return { overrides, outlines };
}
