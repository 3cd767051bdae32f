import { hash } from "node:crypto";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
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

interface Stored<Form> {
  request: Form;
  packedMessages: Buffer | null;
}

/** Takes about a millisecond for a prompt. The default, 11, takes fifty times as long. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

function pack(request: Request): Stored<string> {
  if (!request.messages) return { request: JSON.stringify(request), packedMessages: null };
  const packedMessages = brotliCompressSync(JSON.stringify(request.messages), BROTLI);
  return { request: JSON.stringify({ ...request, messages: [] }), packedMessages };
}

function unpack({ request, packedMessages }: Stored<Request>): Request {
  if (!packedMessages) return request;
  return { ...request, messages: JSON.parse(brotliDecompressSync(packedMessages).toString()) as unknown };
}

/** Stores the pieces of a prompt that others share, and gives an attempt's columns for a request that names them. */
export async function storeRequest(
  tx: Db,
  novelId: string,
  request: Request,
  pieces: string[],
): Promise<Stored<string>> {
  // A piece that ends a prompt lacks the blank line that follows it in others.
  const texts = [...new Set(pieces.map((text) => text.trimEnd()))].filter(Boolean);
  const parts = texts.map((text) => ({ novelId, digest: hash("sha256", text, "base64url").slice(0, 22), text }));
  if (parts.length === 0) return pack(request);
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
  return pack(mapTexts(request, divide));
}

/** The same rows, with each request as it was sent. */
export async function withWholeRequests<Row extends Stored<Request>>(
  db: Db,
  novelId: string,
  stored: Row[],
): Promise<Row[]> {
  const rows = stored.map((row) => ({ ...row, request: unpack(row) }));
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
