import { withNote } from "../../activities/run-agent.js";
import { EditorReply } from "../../domain/checks/review.js";
import { probe, type Probed } from "../../model/probe.js";
import { parseReply, shortSchema } from "../../model/replies/parse-reply.js";
import type { Question } from "../../model/request/request.js";
import type { Route } from "../../settings/models.js";

const PASSAGE = "The ferry left without him. Tomas counted his coins twice, and began to walk north along the bank.";

/** The editor's schema has what endpoints refuse: nested lists, enums and bounds. */
function editorQuestion(): Question {
  const schema = withNote(EditorReply);
  const form = `Reply with one JSON object that fits this schema, and nothing else:\n${shortSchema(schema)}`;
  return {
    prompt: () => ({
      messages: [
        { role: "system", content: `You are a novel's editor. Mark the passage, briefly. ${form}` },
        { role: "user", content: PASSAGE },
      ],
    }),
    temperature: 0.2,
    room: 1500,
    schema,
    // As a second try is sent, since that is the one that endpoints refuse.
    missedSchema: true,
  };
}

/** No endpoint says that it ignores a temperature, but such a model goes on choosing at random when it is 0. */
async function variesAtZero(route: Route, { quirks }: Probed): Promise<boolean> {
  const content = "Invent a name for a river that nobody has used. Reply with that one word.";
  const question: Question = { prompt: () => ({ messages: [{ role: "user", content }] }), temperature: 0, room: 200 };
  const ask = async (): Promise<string> =>
    (await probe({ ...route, temperature: undefined }, question, quirks)).text.trim();
  return (await ask()) !== (await ask());
}

/** Only models that reason are known to ignore a temperature in silence, so only they are tested for it. */
async function temperatureNote(route: Route, probed: Probed): Promise<string> {
  const { temperature, reasons } = probed.quirks;
  if (temperature === "fixed") return "It refuses a temperature, so it ignores the agents' and uses its own.";
  if (reasons && route.provider.ignoresTemperatureWhileReasoning) return "It ignores temperature while it reasons.";
  if (reasons && (await variesAtZero(route, probed)))
    return "It seems to ignore temperature: at 0 it gave two different answers to one question.";
  return `It takes a temperature${temperature === "at-most-1" ? " of at most 1" : ""}.`;
}

function reasoningNote({ provider }: Route, { quirks }: Probed): string {
  if (!quirks.reasons) return "It did not reason.";
  const lessened = provider.reasoningOff ?? provider.reasoningLow;
  return `It reasons, which is billed as output. ${lessened ? "Agents that only extract or summarise ask it for less." : "No way to lessen that is known for this address; `provider` or `extraBody` in longhand.yaml can give one."}`;
}

function schemaNote({ text, quirks }: Probed): string {
  const mode =
    quirks.noJsonSchema || quirks.withoutThisSchema
      ? "given in the prompt alone"
      : `also sent as its response format${quirks.noSchemaBounds ? ", without its bounds" : ""}`;
  return parseReply(text, EditorReply, "en").ok
    ? `Its reply fitted the editor's schema, which was ${mode}.`
    : "Its reply did not fit the editor's schema, so expect repeated calls.";
}

function commonNotes(route: Route, { ms, refusals, reportsUsage }: Probed, own: string[]): string[] {
  return [
    `${route.baseUrl} answered in ${(ms / 1000).toFixed(1)} s`,
    ...refusals.map((refusal) => `Adapted to: ${refusal}`),
    ...own,
    ...(reportsUsage ? [] : ["It reports no usage, so its tokens will be estimated."]),
    ...(route.price ? [] : ["It has no price in longhand.yaml, so its cost will be unknown."]),
  ];
}

/** What `doctor` has to say of a chat model, a line each. */
export async function examineChatModel(given: Route): Promise<string[]> {
  const route = { ...given, reasonsLittle: false };
  const probed = await probe(route, editorQuestion());
  const own = [schemaNote(probed), reasoningNote(route, probed), await temperatureNote(route, probed)];
  return commonNotes(route, probed, own);
}

export async function examineEmbeddings(route: Route): Promise<string[]> {
  return commonNotes(route, await probe(route, { input: ["ok"] }), []);
}
