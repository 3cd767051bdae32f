import { BlockList, isIPv4 } from "node:net";
import { Agent, type Dispatcher, Pool, ProxyAgent } from "undici";
import { SettingsError } from "./settings-error.js";

export type Fetch = typeof globalThis.fetch;

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

type Variables = Readonly<Record<string, string | undefined>>;

function setting(variables: Variables, name: string): string | undefined {
  return variables[name] || variables[name.toLowerCase()];
}

function proxyName({ protocol }: URL): string {
  return protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
}

/** An entry is a host with all its subdomains, perhaps with a port; a range such as 10.0.0.0/8; or `*`. */
function exempts(entry: string, { hostname, port, protocol }: URL): boolean {
  const [, network = "", bits] = /^([\d.]+)\/(\d+)$/.exec(entry) ?? [];
  if (isIPv4(network) && isIPv4(hostname) && Number(bits) <= 32) {
    const range = new BlockList();
    range.addSubnet(network, Number(bits));
    return range.check(hostname);
  }
  const host = entry.toLowerCase().replace(/^\*?\./, "");
  const names = [hostname, `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`, hostname.replace(/[[\]]/g, "")];
  return host === "*" || names.some((name) => `.${name}`.endsWith(`.${host}`));
}

/** The proxy by which an address is reached, if any. */
export function proxyFor(target: URL, variables: Variables): string | undefined {
  const given = setting(variables, proxyName(target));
  const isLocal = isLoopback(target.hostname) || target.hostname === "0.0.0.0";
  const exemptions =
    setting(variables, "NO_PROXY")
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? [];
  if (!given || isLocal || exemptions.some((entry) => exempts(entry, target))) return undefined;
  return given.includes("://") ? given : `http://${given}`;
}

function dispatcherFor(target: URL, variables: Variables, limits: Pool.Options): Dispatcher {
  const uri = proxyFor(target, variables);
  if (!uri) return new Pool(target.origin, limits);
  // The value is not repeated, since it may hold a password.
  if (!/^https?:/i.test(uri) || !URL.canParse(uri))
    throw new SettingsError(
      `${proxyName(target)} must be the address of an HTTP proxy, such as http://127.0.0.1:7890, and not SOCKS`,
    );
  const factory = (origin: string | URL, options: object): Pool => new Pool(origin, { ...options, ...limits });
  // Many proxies open tunnels only to port 443.
  return new ProxyAgent({ uri, proxyTunnel: false, factory });
}

/** Connections are kept from one request to the next, although the settings are read afresh for each. */
const agents = new Map<string, Agent>();

/**
 * The `fetch` for all that leaves this machine. It chooses a way for each origin, so a redirect gets its own.
 * `silenceMs` is how long a server may send nothing; by default the caller's own deadlines stand in its place.
 */
export function proxiedFetch(variables: Variables, silenceMs = 0): Fetch {
  const limits = { headersTimeout: silenceMs, bodyTimeout: silenceMs };
  const key = JSON.stringify([
    ...["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"].map((name) => setting(variables, name)),
    silenceMs,
  ]);
  const dispatcher =
    agents.get(key) ?? new Agent({ factory: (origin) => dispatcherFor(new URL(origin), variables, limits) });
  agents.set(key, dispatcher);
  return (input, init) => fetch(input, { ...init, dispatcher } as RequestInit);
}
