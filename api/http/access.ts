import { createHash, timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";
import type { FastifyReply, FastifyRequest } from "fastify";
import { isLoopback } from "../../settings/proxy.js";
import { type Refused, sendProblem } from "./problems.js";

/** The studio's page and files hold nothing of any novel, and must load for there to be a sign-in. */
const OPEN_ROUTES = ["/health", "/", "/studio", "/studio/*", "/studio/assets/:name"];

function urlHost(url: string): URL | undefined {
  return URL.canParse(url) ? new URL(url) : undefined;
}

/** A bearer token, or the password of Basic, which is how a browser can send it. */
function offeredToken(authorization = ""): string {
  const [, scheme = "", value = ""] = /^(\w+) +(.*)$/.exec(authorization) ?? [];
  if (scheme.toLowerCase() === "bearer") return value;
  return scheme.toLowerCase() === "basic"
    ? Buffer.from(value, "base64")
        .toString()
        .replace(/^[^:]*:/, "")
    : "";
}

function isSame(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** Who may use a port. */
export interface Access {
  token: string;
  /** The token is LONGHAND_TOKEN, which everyone must send, under any host name. Otherwise it is the home's. */
  isRequired: boolean;
  /** Whether a connection comes from the account that started Longhand. Null where the system cannot say. */
  isOwner: ((socket: Socket) => Promise<boolean>) | null;
}

/** Without LONGHAND_TOKEN, the checks on Host and Origin are what keep a web page in the owner's own browser out. */
function foreignPage({ headers: { origin, host = "" }, method }: FastifyRequest, access: Access): Refused | undefined {
  if (!access.isRequired && !isLoopback(urlHost(`http://${host}`)?.hostname ?? "")) {
    const detail =
      "Without LONGHAND_TOKEN, Longhand answers only under localhost or 127.0.0.1. Set a token to use another name.";
    return { status: 403, code: "foreign-host", detail };
  }
  const isWrite = !["GET", "HEAD", "OPTIONS"].includes(method);
  if (isWrite && origin !== undefined && urlHost(origin)?.host !== host.toLowerCase())
    return { status: 403, code: "foreign-origin", detail: "A page from another site may not change anything here." };
  return undefined;
}

async function isAdmitted(request: FastifyRequest, { token, isRequired, isOwner }: Access): Promise<boolean> {
  if (OPEN_ROUTES.includes(request.routeOptions.url ?? "")) return true;
  if (isSame(offeredToken(request.headers.authorization), token)) return true;
  return !isRequired && isOwner !== null && isOwner(request.raw.socket);
}

export function checkAccess(access: Access): (request: FastifyRequest, reply: FastifyReply) => Promise<unknown> {
  return async (request, reply) => {
    const refused = foreignPage(request, access);
    if (refused) return sendProblem(reply, refused);
    if (await isAdmitted(request, access)) return undefined;
    // Offered Basic, a browser would put its own prompt in front of the studio's sign-in.
    const schemes = request.headers["x-requested-with"] ? ["Bearer"] : ["Bearer", "Basic"];
    reply.header(
      "www-authenticate",
      schemes.map((scheme) => `${scheme} realm="Longhand"`),
    );
    const token = access.isRequired
      ? "the value of LONGHAND_TOKEN"
      : "the contents of the file `token` in Longhand's home folder";
    const detail = `Only Longhand's owner may use it. Send ${token} in the header \`Authorization: Bearer <token>\`, or give it to a browser as the password.`;
    return sendProblem(reply, { status: 401, code: "token-required", detail });
  };
}
