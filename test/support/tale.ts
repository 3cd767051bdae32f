import { fenced } from "../../rehearsal/asked.js";
import { archived, person, withoutThreads } from "./archive.js";

/** An archivist for tales in which "Ivo dies." and "Ivo wears red." are all that can happen. It words its events anew each time. */
export function readTale(call) {
  const text = fenced(call.user, "chapter");
  const said = Array.from(text.matchAll(/([A-Z][a-z]+) (?:dies|wears (\w+)|rows)\./g));
  return archived(call, {
    entities: [...new Set(said.map(([, name]) => name))].map((name) => person(name)),
    facts: said
      .filter(([quote]) => !quote.endsWith("rows."))
      .map(([quote, entity, coat]) => ({ entity, quote, attribute: coat ? "coat" : "status", value: coat ?? "dead" })),
    events: [{ key: "day", summary: `A day passed, as told at ${call.at}.`, quote: text.trim().slice(0, 12) }],
  });
}

/** Filler casts at random, and the plan gate would refuse a plan that happened to cast the dead. */
function planTale(call) {
  const plan = { ...call.fillerJson(), plant: [] };
  const cards = fenced(call.user, "cast").split(/^### /m);
  const isDead = (name) => cards.some((card) => card.startsWith(`${name}\n`) && /^status: dead/m.test(card));
  const cast = plan.cast.filter(({ name }) => !isDead(name));
  return cast.length > 0 ? { ...plan, cast, insight: plan.insight && { ...plan.insight, who: cast[0].name } } : plan;
}

/** Has such a tale read, planned with no threads, and written by `write`. */
export function tale(model, write = (call) => `Day ${call.chapter} dawned.`, more = (_call) => undefined) {
  model.founding = withoutThreads;
  model.script = async (call) => {
    const own = await Promise.resolve(more(call));
    if (own) return own;
    if (call.agent === "writer") return write(call);
    if (call.agent === "archivist") return readTale(call);
    if (call.agent === "summarizer") return { ...call.fillerJson(), summary: fenced(call.user, "chapter").trim() };
    if (call.agent === "planner") return planTale(call);
    return withoutThreads(call);
  };
}

export async function factsOf(novel, name, asOf) {
  const { entities } = await novel.get(`/bible${asOf === undefined ? "" : `?asOf=${asOf}`}`);
  const facts = entities.find((entity) => entity.name === name)?.facts;
  return facts && Object.fromEntries(facts.map(({ attribute, value }) => [attribute, value]));
}
