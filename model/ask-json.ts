import type { z } from "zod";
import { type Slot, updateCall } from "../db/calls/calls.js";
import type { Prompt, PromptSize } from "../domain/calls/journal.js";
import type { Objection } from "../domain/calls/objection.js";
import { Obstacle } from "../domain/runs/interruptions.js";
import type { Language } from "../domain/text/language.js";
import { clip } from "../domain/text/strings.js";
import { callModel, firstAsk, type Reply } from "./call-model.js";
import type { ModelGateway } from "./gateway.js";
import { parseArriving, type Parsed, parseReply, wireSchema } from "./replies/parse-reply.js";

const MOST_ASKS = 3;

/** What was wrong with the reply before, to be put to the model. */
export type Correction = Omit<Extract<Parsed<never>, { ok: false }>, "ok"> & { reply: string };

export interface JsonQuestion<Value> {
  prompt(size: PromptSize, correction: Correction | null): Prompt;
  output: z.ZodType<Value>;
  /** What the endpoint is held to, if that is more than `output` reads. */
  schema?: object;
  /** Told of each reply, with the checks that it failed, or null if it did not fit the schema. */
  onReply?: (reply: Reply & { ask: number }, failed: string[] | null) => Promise<void>;
  /** Told of as much of the object as has come. */
  onArriving?: (reply: unknown) => Promise<void>;
  check?: (value: Value) => Promise<Objection[]>;
  language: Language;
  temperature: number;
  room: number;
}

const FAULTS: Record<Correction["fault"], string> = {
  incomplete: "it broke off before its end",
  unreadable: "it did not hold one JSON object",
  invalid: "it did not fit what was asked",
};

/** Asks until a reply fits the schema, telling the model each time what was wrong. */
export async function askForJson<Value>(
  gateway: ModelGateway,
  slot: Slot,
  question: JsonQuestion<Value>,
): Promise<Value> {
  const { output, language, temperature, onArriving } = question;
  const onText = onArriving && ((text: string): Promise<void> => onArriving(parseArriving(text)));
  const { schema = wireSchema(output) } = question;
  const first = await firstAsk(gateway.db, slot);
  let correction: Correction | null = null;
  let missedSchema = false;
  let { room } = question;
  /** A reply that met only objections which do not bind. It stands if the next one is worse. */
  let passable: { value: Value; callId: string } | undefined;

  for (let ask = first; ; ask++) {
    const prompt = (size: PromptSize): Prompt => question.prompt(size, correction);
    const reply = await callModel(gateway, slot, ask, { prompt, temperature, room, schema, missedSchema, onText });
    let parsed: Parsed<Value> =
      reply.ending === "stop"
        ? parseReply(reply.text, output, language)
        : { ok: false, fault: "incomplete", problems: [] };
    missedSchema = !parsed.ok && parsed.fault !== "incomplete";
    const isLast = ask + 1 - first >= MOST_ASKS;
    if (!parsed.ok) await question.onReply?.({ ...reply, ask }, null);
    else {
      const objections = (await question.check?.(parsed.value)) ?? [];
      const failed = objections.flatMap(({ fails }) => fails ?? []);
      const isBound = failed.length > 0;
      await question.onReply?.({ ...reply, ask }, failed);
      if (!isBound && (objections.length === 0 || passable || isLast)) return parsed.value;
      if (!isBound) passable = { value: parsed.value, callId: reply.callId };
      parsed = { ok: false, fault: "invalid", problems: objections.map(({ message }) => message) };
    }

    const problem = [FAULTS[parsed.fault], parsed.problems.join("; ")].filter(Boolean).join(": ");
    await updateCall(gateway.db, reply.callId, { problem });
    if (passable && passable.callId !== reply.callId) {
      await updateCall(gateway.db, passable.callId, { problem: null });
      return passable.value;
    }
    if (isLast) {
      const cause = `${reply.model} gave the ${slot.agent} no usable reply in ${MOST_ASKS} tries. Of the last, ${clip(problem, 500)}`;
      const remedy =
        "Approve to try again, or first give that agent a more capable model, or a higher maxTokens, in longhand.yaml.";
      throw new Obstacle(
        "provider",
        { code: "unusable-reply", model: reply.model, agent: slot.agent },
        `${cause.replace(/[.。]$/, "")}. ${remedy}`,
      );
    }
    correction = { fault: parsed.fault, problems: parsed.problems, reply: reply.text };
    if (reply.ending === "length") room *= 2;
  }
}
