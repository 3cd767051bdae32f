import { expect, test } from "vitest";
import { z } from "zod";
import { askForJson } from "../../model/ask-json.js";
import { OK, useDoor } from "../support/gateway.js";

const rig = useDoor();

test("a stop that comes while a request is being prepared keeps it from being sent", async () => {
  const stop = new AbortController();
  const slot = { ...(await rig.openNovel()), step: "one" };
  rig.replies(OK);
  function prompt() {
    stop.abort();
    return { messages: [{ role: "user", content: "Well?" }] };
  }
  const question = { prompt, output: z.object({ ok: z.boolean() }), language: "en", temperature: 0, room: 100 };

  await expect(askForJson({ ...rig.gateway, stopping: stop.signal }, slot, question)).rejects.toThrow(
    "The worker stopped.",
  );

  expect(rig.model.calls).toEqual([]);
  expect(await rig.attempts()).toMatchObject([{ outcome: "interrupted" }]);
});
