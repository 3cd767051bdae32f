/** npm passes on the Ctrl-C that the terminal has already sent, so a repeat this soon is the same one. */
const SAME_PRESS_MS = 1000;

/**
 * Call it once there is something to stop gracefully. Until then a signal ends the process at once, which is as safe
 * as a crash: the embedded servers stop with it.
 */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      first ||= Date.now();
      if (name === "SIGINT" && Date.now() - first > SAME_PRESS_MS) process.exit(130);
      controller.abort();
    });
  }
  return controller.signal;
}
