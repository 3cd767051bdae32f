import { createMcpHandler } from "@modelcontextprotocol/server";
import type { FastifyRequest } from "fastify";
import type { App } from "../deps.js";
import type { Problem } from "../http/problems.js";
import { createMcpServer } from "./server.js";
import { type Api, type Method, urlOf } from "./tool.js";

/** Whoever called the tool has been admitted, perhaps by their connection, which the tool's own requests lack. */
function apiFor(app: App, { headers: { host } }: FastifyRequest, token: string): Api {
  const headers = { host, authorization: `Bearer ${token}` };
  return async <Result>(method: Method, path: string, data?: object) => {
    const response = await app.inject(
      method === "GET" ? { method, url: urlOf(path, data), headers } : { method, url: path, headers, payload: data },
    );
    if (response.statusCode >= 400) throw new Error(response.json<Problem>().detail);
    return response.json<Result>();
  };
}

function webRequestOf({ method, headers }: FastifyRequest): Request {
  const pairs = Object.entries(headers).flatMap(([name, value]): [string, string][] =>
    typeof value === "string" ? [[name, value]] : [],
  );
  return new Request("http://localhost/mcp", { method, headers: pairs });
}

/** Stateless, so that any API process can answer any request. */
export function mcpRoutes(app: App, version: string, token: string): void {
  for (const method of ["POST", "GET", "DELETE"] as const) {
    const schema = { summary: "MCP over streamable HTTP", hide: method !== "POST" };
    app.route({
      method,
      url: "/mcp",
      schema,
      bodyLimit: 4 * 2 ** 20,
      handler: (request) =>
        createMcpHandler(() => createMcpServer(apiFor(app, request, token), version)).fetch(webRequestOf(request), {
          parsedBody: request.body,
        }),
    });
  }
}
