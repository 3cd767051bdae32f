import { oneLine } from "../domain/text/strings.js";

/** A title as a file name that is safe on every system, and that no shell or command takes for an option. */
export function fileNameFor(title: string, ending: string): string {
  const plain = oneLine(title.replace(/[^\p{L}\p{N}\p{M}-]+/gu, " ")).replace(/^[-\s]+/, "");
  const name = Array.from(plain).slice(0, 60).join("").trim().replaceAll(" ", "-");
  const isReserved = /^(con|prn|aux|nul|com\d|lpt\d)?$/i.test(name);
  return `${isReserved ? `novel${name}` : name}.${ending}`;
}
