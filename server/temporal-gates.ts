import { once } from "node:events";
import { request as forward } from "node:http";
import { connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import Fastify from "fastify";
import { type Access, checkAccess } from "../api/http/access.js";
import { assertPortFree, LOOPBACK } from "../runtime/ports.js";

// Temporal's server and Web UI have no login, so the ports that we advertise for them are ours, and pass the owner on.

export interface Gate {
  stop(): Promise<void>;
}

/** Serves the Web UI at `upstream`, an http address, under the API's rules of access. */
export async function openWebUiGate(upstream: string, access: Access, port: number, host = LOOPBACK): Promise<Gate> {
  await assertPortFree(port, "--ui-port", host);
  const { hostname, port: upstreamPort } = new URL(upstream);
  const app = Fastify({ forceCloseConnections: true });
  app.addHook("onRequest", checkAccess(access));
  app.addHook("onRequest", async ({ raw: request }, reply) => {
    const response = reply.hijack().raw;
    const { authorization: _ours, ...headers } = request.headers;
    const onward = forward({ hostname, port: upstreamPort, path: request.url, method: request.method, headers });
    response.on("close", () => onward.destroy());
    onward.on("error", () =>
      response.headersSent ? response.destroy() : response.writeHead(502).end("Temporal's Web UI does not answer."),
    );
    onward.on("response", (answer) => {
      pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.rawHeaders)).catch(() => {});
    });
    request.pipe(onward);
  });
  await app.listen({ host, port });
  return { stop: () => app.close() };
}

/** Passes on the owner's connections. Where the system cannot say who is calling, it passes on all. */
export async function openServerGate(upstreamPort: number, { isOwner }: Access, port: number): Promise<Gate> {
  await assertPortFree(port, "--temporal-port");
  const open = new Set<Socket>();
  async function admit(socket: Socket): Promise<void> {
    open.add(socket.on("error", () => {}).on("close", () => open.delete(socket)));
    if (!isOwner || (await isOwner(socket)))
      await pipeline(socket, connect({ port: upstreamPort, host: LOOPBACK, noDelay: true }), socket).catch(() => {});
    socket.destroy();
  }
  const server = createServer({ noDelay: true }, (socket) => void admit(socket)).listen(port, LOOPBACK);
  await once(server, "listening");
  return {
    async stop() {
      for (const socket of open) socket.destroy();
      await once(server.close(), "close");
    },
  };
}
