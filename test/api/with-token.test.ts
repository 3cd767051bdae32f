import { expect, test } from "vitest";
import { API_KEY, historiesOf, textOfHistories, useLonghand } from "../support/longhand.js";
import { statusOf } from "../support/raw-request.js";

const token = "tok-9d2c41aa";
const longhand = useLonghand({ token });

test("with a token, everything but health needs it", async () => {
  const paths = Object.keys((await longhand.get("/openapi.json")).paths).filter((path) => path !== "/health");
  for (const path of [...paths, "/openapi.json", "/docs", "/nowhere", "/health/../novels"]) {
    for (const method of ["GET", "POST"])
      expect(await statusOf(longhand.url + path.replace(/\{\w+\}/g, "1"), method, {}), path).toBe(401);
  }
  const novels = (authorization) =>
    statusOf(`${longhand.url}/novels`, "GET", { authorization, host: "longhand.example" });
  expect(await novels(`Bearer ${token}x`)).toBe(401);
  expect(await novels(`bearer ${token}`)).toBe(200);
  expect(await novels(`Basic ${btoa(`author:${token}`)}`)).toBe(200);
  expect(await statusOf(`${longhand.url}/health`, "GET", {})).toBe(200);
  expect((await longhand.send("POST", "/novels", { premise: "x" }, { origin: "https://evil.example" })).status).toBe(
    403,
  );
});

test("a key that the provider repeats in its error reaches no log, history, table or response", async () => {
  longhand.model.script = (call) => {
    const status = longhand.model.calls.length === 1 ? 500 : 401;
    return call.fail(status, { error: { message: `Trouble with ${call.headers.authorization}` } });
  };
  const novel = await longhand.start();
  const view = await novel.settled();
  expect(longhand.model.calls[0].headers.authorization).toBe(`Bearer ${API_KEY}`);
  expect(view.checkpoint.reason).toContain("Trouble with Bearer [key]");

  const tables = await Promise.all(
    ["attempts", "calls", "events", "checkpoints"].map((table) => longhand.db.selectFrom(table).selectAll().execute()),
  );
  const everywhere =
    JSON.stringify([view, tables, longhand.logs]) + textOfHistories(await historiesOf(longhand, novel));
  expect(everywhere).not.toContain(API_KEY);
  expect(everywhere).not.toContain(token);
});
