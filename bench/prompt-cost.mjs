// What a chapter's prompts cost, from the journal, in characters. One that a provider's cache could have counts a tenth.
import { textOfContent } from "../dist/domain/calls/journal.js";

const CACHED = 0.1;

/** These are asked side by side, so none can be served from what another has just sent. */
const READERS = ["checker", "editor", "archivist", "summarizer"];

function sharedPrefix(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** A schema that is sent as the response format goes before the messages. */
function promptOf({ messages, response_format: format }) {
  const schema = format?.json_schema ? JSON.stringify(format.json_schema) : "";
  return schema + messages.map(({ content }) => textOfContent(content)).join("\n");
}

/** The cache holds the prompts of this chapter and of the one before. */
export async function chapterCosts(longhand, path, total) {
  const chapters = [];
  let before = [];
  for (let chapter = 1; chapter <= total; chapter++) {
    const sent = [];
    const cost = { chapter, all: 0, cached: 0, weighted: 0, byAgent: {}, agents: [], rounds: [] };
    for (const { agent, round, attempts } of await longhand.all(`${path}/calls`, { chapter })) {
      const prompt = promptOf(attempts.at(-1).request);
      const isBeside = (other) => other.round === round && READERS.includes(agent) && READERS.includes(other.agent);
      const earlier = [...before, ...sent.filter((other) => !isBeside(other))];
      const cached = Math.max(0, ...earlier.map((other) => sharedPrefix(prompt, other.prompt)));
      const weighted = Math.round(prompt.length - cached * (1 - CACHED));
      sent.push({ agent, round, prompt });
      cost.all += prompt.length;
      cost.cached += cached;
      cost.weighted += weighted;
      cost.byAgent[agent] = (cost.byAgent[agent] ?? 0) + weighted;
      cost.rounds[round - 1] = (cost.rounds[round - 1] ?? 0) + weighted;
      cost.agents.push(agent);
      if (agent === "writer") cost.wholeChapters = prompt.split("<chapter>").length - 1;
    }
    chapters.push({ ...cost, isClean: new Set(cost.agents).size === cost.agents.length });
    before = sent;
  }
  return chapters;
}

const CALLS_IN_CACHE = 12;

/** The weighted prompts of the foundation, with its arc, and of each later arc. */
export async function planningCosts(longhand, path) {
  const costs = [0];
  let recent = [];
  for (const { agent, chapter, attempts } of await longhand.all(`${path}/calls`)) {
    const prompt = promptOf(attempts.at(-1).request);
    const cached = Math.max(0, ...recent.map((other) => sharedPrefix(prompt, other)));
    recent = [...recent, prompt].slice(-CALLS_IN_CACHE);
    if (agent === "arc-reviewer") costs.push(0);
    if (!chapter) costs[costs.length - 1] += Math.round(prompt.length - cached * (1 - CACHED));
  }
  return { foundation: costs[0], arcs: costs.slice(1) };
}
