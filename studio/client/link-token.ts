import { remember } from "./storage.js";

// The link that `longhand up` prints may carry the token. It is taken out of the address before the router reads that.
const [, token] = /^#token=([!-~]+)$/.exec(location.hash) ?? [];
if (token) {
  remember("token", token);
  history.replaceState(null, "", location.pathname + location.search);
}
