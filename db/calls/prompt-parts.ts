import { hash } from "node:crypto";
import { type Db, isAny } from "../connect.js";

type Request = Record<string, unknown>;

/** A text of a journaled request, in which some stretches are stored parts. */
interface Divided {
  stretches: (string | { digest: string })[];
}

function mapTexts(request: Request, change: (text: string | Divided) => string | Divided): Request {
  if (!Array.isArray(request.messages)) return request;
  const messages = (request.messages as { content: string | Divided | { text: string | Divided }[] }[]).map(
    ({ content, ...message }) => ({
      ...message,
      content: Array.isArray(content) ? content.map((part) => ({ ...part, text: change(part.text) })) : change(content),
    }),
  );
  return { ...request, messages };
}

/** Stores the pieces of a prompt that others share, and gives its request as JSON that names them. */
export async function storeRequest(tx: Db, novelId: string, request: Request, pieces: string[]): Promise<string> {
  const parts = pieces.map((text) => ({ novelId, digest: hash("sha256", text, "base64url").slice(0, 22), text }));
  if (parts.length === 0) return JSON.stringify(request);
  const known = await tx
    .selectFrom("promptParts")
    .select("digest")
    .where("novelId", "=", novelId)
    .where(
      isAny(
        "digest",
        parts.map(({ digest }) => digest),
      ),
    )
    .execute();
  const fresh = parts.filter((part) => !known.some(({ digest }) => digest === part.digest));
  if (fresh.length > 0)
    await tx
      .insertInto("promptParts")
      .values(fresh)
      .onConflict((conflict) => conflict.doNothing())
      .execute();

  const divide = (whole: string | Divided): string | Divided => {
    let stretches = [whole] as Divided["stretches"];
    for (const { digest, text } of parts)
      stretches = stretches.flatMap((one) =>
        typeof one === "string"
          ? one.split(text).flatMap((rest, index) => (index > 0 ? [{ digest }, rest] : rest))
          : one,
      );
    return stretches.length > 1 ? { stretches } : whole;
  };
  return JSON.stringify(mapTexts(request, divide));
}

/** The same rows, with each request as it was sent. */
export async function withWholeRequests<Row extends { request: Request }>(
  db: Db,
  novelId: string,
  rows: Row[],
): Promise<Row[]> {
  const wanted = new Set<string>();
  for (const { request } of rows)
    mapTexts(request, (text) => {
      for (const one of typeof text === "string" ? [] : text.stretches)
        if (typeof one !== "string") wanted.add(one.digest);
      return text;
    });
  const parts = await db
    .selectFrom("promptParts")
    .select(["digest", "text"])
    .where("novelId", "=", novelId)
    .where(isAny("digest", [...wanted]))
    .execute();
  const texts = new Map(parts.map(({ digest, text }) => [digest, text]));
  const join = (text: string | Divided): string =>
    typeof text === "string"
      ? text
      : text.stretches.map((one) => (typeof one === "string" ? one : texts.get(one.digest))).join("");
  return rows.map((row) => ({ ...row, request: mapTexts(row.request, join) }));
}
