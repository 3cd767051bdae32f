import { expect, test } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { statusOf } from "../support/raw-request.js";

const longhand = useLonghand();

test("without a token, only a loopback Host is answered", async () => {
  const as = (host) => statusOf(`${longhand.url}/novels`, "GET", { host });
  for (const host of ["localhost:3000", "127.0.0.1", "[::1]:80"]) expect(await as(host), host).toBe(200);
  for (const host of ["evil.example", "127.0.0.1.evil.example", "localhost.evil.example:3000"])
    expect(await as(host), host).toBe(403);
});

test("a write from a page of another origin is refused", async () => {
  const novel = await longhand.start({ start: false });
  const cancel = (origin) => longhand.send("POST", `${novel.path}/cancel`, undefined, { origin });
  for (const origin of ["https://evil.example", "null", "http://127.0.0.1:1"]) {
    expect(await cancel(origin), origin).toMatchObject({ status: 403, body: { code: "foreign-origin" } });
  }
  expect((await novel.get()).status).toBe("idle");
  expect((await cancel(longhand.url)).status).toBe(202);
});
