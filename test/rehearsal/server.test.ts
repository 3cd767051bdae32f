import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { countWords } from "../../domain/text/lengths.js";
import { startRehearsal } from "../../rehearsal/server.js";

test("OpenAI's own client can use the rehearsal model, which answers the same request the same way", async () => {
  const server = await startRehearsal();
  onTestFinished(() => server.stop());
  const { completions } = new OpenAI({ baseURL: server.url, apiKey: "none" }).chat;
  const request = { model: "any", messages: [{ role: "user", content: "写出完整的第1章，约1000字。" }] };

  const streamed = await completions.stream(request).finalChatCompletion();
  const whole = await completions.create(request);
  expect(streamed.choices[0].message.content).toBe(whole.choices[0].message.content);
  expect(Math.abs(countWords(whole.choices[0].message.content, "zh") - 1000)).toBeLessThan(100);
  expect(streamed.usage.completion_tokens).toBeGreaterThan(500);
  await expect(completions.create({ model: "any", messages: [] })).rejects.toThrow(/400/);
});
