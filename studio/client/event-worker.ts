// The shared worker: one for all of a browser's tabs. Unlike Web Locks, it needs no HTTPS.
import { createEventHub } from "./event-hub.js";

const serve = createEventHub();
addEventListener("connect", (event) => serve((event as MessageEvent).ports[0]!));
