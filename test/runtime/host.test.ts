import { expect, test } from "vitest";
import { chosenFolder, defaultCache, defaultHome, type Host } from "../../runtime/host.js";

const linux: Host = { platform: "linux", arch: "x64", env: {}, userHome: "/home/mei", isRoot: false };

test.each<[string, Partial<Host>, string, string]>([
  ["Linux", {}, "/home/mei/.local/share/longhand", "/home/mei/.cache/longhand"],
  ["Linux with XDG", { env: { XDG_DATA_HOME: "/d", XDG_CACHE_HOME: "/c" } }, "/d/longhand", "/c/longhand"],
  ["Linux as root", { isRoot: true }, "/var/lib/longhand", "/var/cache/longhand"],
  [
    "macOS",
    { platform: "darwin", userHome: "/Users/mei" },
    "/Users/mei/Library/Application Support/Longhand",
    "/Users/mei/Library/Caches/Longhand",
  ],
  [
    "Windows",
    { platform: "win32", env: { LocalAppData: "D:\\Local" } },
    "D:\\Local\\Longhand\\Data",
    "D:\\Local\\Longhand\\Cache",
  ],
])("on %s, novels and programs go where the system expects them", (_, differences, home, cache) => {
  const host = { ...linux, ...differences };
  expect([defaultHome(host), defaultCache(host)]).toEqual([home, cache]);
});

test("LONGHAND_CACHE moves the cache, unless it is empty", () => {
  expect(defaultCache({ ...linux, isRoot: true, env: { LONGHAND_CACHE: "/opt/cache" } })).toBe("/opt/cache");
  expect(defaultCache({ ...linux, env: { LONGHAND_CACHE: "" } })).toBe(defaultCache(linux));
});

test("a ~ that no shell has expanded means the user's folder, and only at the start", () => {
  expect(chosenFolder(linux, "~/novels")).toBe("/home/mei/novels");
  expect(chosenFolder(linux, "/srv/~/novels")).toBe("/srv/~/novels");
  expect(defaultCache({ ...linux, env: { LONGHAND_CACHE: "~/programs" } })).toBe("/home/mei/programs");
});
