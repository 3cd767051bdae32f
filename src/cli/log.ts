import { join } from "node:path";
import { type LogLevel, makeTelemetryFilterString, Runtime } from "@temporalio/worker";
import { destination, type Logger, pino } from "pino";

let hasRuntime = false;

/** JSON lines: to a file in the home folder when the terminal is the author's, else to standard output. */
export function createLog(home?: string): Logger {
  const dest = home ? join(home, "logs", "longhand.log") : 1;
  return pino(
    { serializers: { error: pino.stdSerializers.err } },
    destination({ dest, mkdir: true, sync: true, mode: 0o600 }),
  );
}

/** Once in a process, before any worker: sends Temporal's own logs to ours, and leaves signals to us. */
export function installTemporalRuntime(log: Logger): void {
  // Temporal allows one runtime in a process, and a start that failed may be tried again.
  if (hasRuntime) return;
  hasRuntime = true;
  const write = (level: LogLevel, message: string, meta: Record<string, unknown> = {}): void => {
    const { taskToken: _token, ...fields } = meta;
    log[level.toLowerCase() as Lowercase<LogLevel>](fields, message);
  };
  const at = (level: LogLevel) => (message: string, meta?: Record<string, unknown>) => write(level, message, meta);
  Runtime.install({
    logger: {
      log: write,
      trace: at("TRACE"),
      debug: at("DEBUG"),
      info: at("INFO"),
      warn: at("WARN"),
      error: at("ERROR"),
    },
    telemetryOptions: { logging: { filter: makeTelemetryFilterString({ core: "WARN", other: "ERROR" }), forward: {} } },
    shutdownSignals: [],
  });
}
