import { captured, fenced } from "../../rehearsal/asked.js";

/** An archivist's reply that code has no objection to: it has an event, and accounts for everyone on record. */
export function archived(call, changes = {}) {
  const quote = fenced(call.user, "chapter").trim().slice(0, 12);
  return {
    entities: [],
    facts: [],
    threads: [],
    events: [{ key: "day", summary: `Day ${call.chapter} passed.`, quote }],
    unchanged: captured(fenced(call.user, "cast"), /^### (.+)$/gm),
    ...changes,
  };
}

export function person(name, quote = name) {
  return { kind: "character", name, description: "A stranger.", quote };
}

export const withoutThreads = (call) => (call.agent === "plotter" ? { ...call.fillerJson(), threads: [] } : undefined);

/** Scripts a novel by its chapters, each a text and what the archivist reads in it. It has no threads but its own. */
export function tell(model, chapters, more = (_call) => undefined) {
  model.founding = withoutThreads;
  model.script = (call) => {
    const own = more(call);
    if (own) return own;
    const [text, changes] = chapters[call.chapter - 1] ?? [];
    if (call.agent === "writer") return text;
    if (call.agent === "archivist") return archived(call, changes);
    if (call.agent === "planner") return { ...call.fillerJson(), plant: [] };
    return withoutThreads(call);
  };
}

/** An idle novel with these chapters, written by hand. No model is called. */
export async function handwritten(longhand, texts, brief = {}) {
  const novel = await longhand.start({ start: false, ...brief });
  for (const [index, text] of texts.entries()) await novel.put(index + 1, { text, baseVersion: 0 });
  return novel;
}
