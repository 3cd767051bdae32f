import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

/** An HTTP proxy that takes every host for this machine, so a made-up name is reached only through it. */
export async function startProxy() {
  const proxy = { seen: [], logins: [] };
  const tunnels = new Set();
  const server = createServer((incoming, response) => {
    const { port, pathname, search } = new URL(incoming.url);
    proxy.seen.push(incoming.url);
    proxy.logins.push(incoming.headers["proxy-authorization"]);
    const { method, headers } = incoming;
    const onward = request({ host: "127.0.0.1", port, path: pathname + search, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => response.writeHead(502).end("No route")));
  });
  server.on("connect", (incoming, socket) => {
    proxy.seen.push(incoming.url);
    proxy.logins.push(incoming.headers["proxy-authorization"]);
    const onward = connect(Number(incoming.url.split(":")[1]), "127.0.0.1", () => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(onward).pipe(socket);
    });
    for (const end of [socket, onward]) tunnels.add(end.on("error", () => socket.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const tunnel of tunnels) tunnel.destroy();
    server.close().closeAllConnections();
  });
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}

/** The same server, under a name that only the proxy knows. */
export const behindProxy = (url, name) => url.replace("127.0.0.1", `${name}.test`);
