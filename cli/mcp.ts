import { once } from "node:events";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "../api/mcp/server.js";
import { type Api, type Method, urlOf } from "../api/mcp/tool.js";
import { readEnvironment } from "../server/environment.js";
import { VERSION } from "../settings/version.js";
import { type ClientFlags, connectToApi } from "./client/connect.js";
import { stopSignal } from "./stop-signal.js";
import { Terminal } from "./terminal.js";

/** Standard output belongs to the protocol. A host does not wait long for its greeting, so only the first tool call waits for Longhand. */
export async function mcp(flags: ClientFlags): Promise<void> {
  const aside = new Terminal(process.stderr);
  // This process lasts as long as its host, which no other command should have to wait for.
  const find = (): ReturnType<typeof connectToApi> =>
    connectToApi(readEnvironment(flags.home), flags, aside, { keepsUp: false });
  let reaching = find();
  reaching.catch((error: Error) => aside.warn(error.message));
  const api: Api = async <Result>(method: Method, path: string, data?: object) => {
    // One that somebody else started may have stopped or moved since the last call.
    reaching = reaching.then((last) => (last.stack ? last : find()), find);
    const { api: client } = await reaching;
    return (await (method === "GET"
      ? client.follow("get", urlOf(path, data))
      : client.follow(method.toLowerCase() as Lowercase<typeof method>, path, data ?? {}))) as Result;
  };
  const server = serveStdio(() => createMcpServer(api, VERSION));
  await Promise.race([once(process.stdin, "end"), once(stopSignal(), "abort")]);
  await server.close();
  await (await reaching.catch(() => undefined))?.stack?.stop();
}
