import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const FIXTURES = new URL("./fixtures/", import.meta.url);

/** What each release left behind, oldest first. `npm run fixtures` records the present one's. */
export function releases() {
  const versions = readdirSync(FIXTURES).filter((name) => /^\d/.test(name));
  return versions
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((version) => {
      const folder = new URL(`${version}/`, FIXTURES);
      const bytes = (name) => readFileSync(new URL(name, folder));
      const text = (name) => gunzipSync(bytes(name)).toString();
      const histories = readdirSync(folder).filter((name) => name.startsWith("history-"));
      return { version, histories, bytes, text, json: (name) => JSON.parse(text(name)) };
    });
}
