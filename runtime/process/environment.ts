import type { Host } from "../host.js";

// Lists of what may pass, because no list of what may not could name every variable that holds a key.
const SYSTEM = /^(PATH|HOME|LD_LIBRARY_PATH|SYSTEMROOT|WINDIR|COMSPEC|PATHEXT|USERPROFILE|(LOCAL)?APPDATA|TE?MP)$/i;
const NETWORK = /^((HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|(CURL|REQUESTS)_CA_BUNDLE)$/i;
const CONDA = /^(CONDARC|MAMBARC|XDG_CONFIG_HOME|(CONDA|MAMBA)_(SSL_VERIFY|CHANNEL_ALIAS))$/i;

export function serverEnvironment(host: Host): Record<string, string> {
  return pick(host, [SYSTEM]);
}

/** An installer also needs the user's proxy, certificates and mirror. */
export function installerEnvironment(host: Host): Record<string, string> {
  return pick(host, [SYSTEM, NETWORK, CONDA]);
}

function pick(host: Host, patterns: RegExp[]): Record<string, string> {
  const picked: Record<string, string> = {};
  for (const [name, value] of Object.entries(host.env)) {
    if (value && patterns.some((pattern) => pattern.test(name))) picked[name] = value;
  }
  return picked;
}
