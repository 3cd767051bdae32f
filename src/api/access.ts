import { createHash, timingSafeEqual } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { isLoopback } from "../settings/proxy.js";
import { sendProblem } from "./problems.js";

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

/** Without a token, the checks on Host and Origin are what keep a web page in the author's browser out. */
export function checkAccess(
  token: string | undefined,
): (request: FastifyRequest, reply: FastifyReply) => Promise<unknown> {
  return async (request, reply) => {
    const { origin, authorization, host = "" } = request.headers;
    if (!token && !isLoopback(urlHost(`http://${host}`)?.hostname ?? "")) {
      const detail =
        "Without LONGHAND_TOKEN, Longhand answers only under localhost or 127.0.0.1. Set a token to use another name.";
      return sendProblem(reply, { status: 403, code: "foreign-host", detail });
    }
    const isWrite = !["GET", "HEAD", "OPTIONS"].includes(request.method);
    if (isWrite && origin !== undefined && urlHost(origin)?.host !== host.toLowerCase()) {
      return sendProblem(reply, {
        status: 403,
        code: "foreign-origin",
        detail: "A page from another site may not change anything here.",
      });
    }
    if (token && !OPEN_ROUTES.includes(request.routeOptions.url ?? "") && !isSame(offeredToken(authorization), token)) {
      // Offered Basic, a browser would put its own prompt in front of the studio's sign-in.
      const schemes = request.headers["x-requested-with"] ? ["Bearer"] : ["Bearer", "Basic"];
      reply.header(
        "www-authenticate",
        schemes.map((scheme) => `${scheme} realm="Longhand"`),
      );
      const detail = "Send the value of LONGHAND_TOKEN in the header `Authorization: Bearer <token>`.";
      return sendProblem(reply, { status: 401, code: "token-required", detail });
    }
    return undefined;
  };
}
