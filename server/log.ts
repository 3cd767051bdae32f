import { type LogLevel, makeTelemetryFilterString, Runtime } from "@temporalio/worker";
import { destination, type Logger, pino } from "pino";
import { SetupError } from "../runtime/setup-error.js";
import type { Variables } from "../settings/models.js";

let hasRuntime = false;

const LEVELS = ["debug", "info", "warn", "error"];

/** JSON lines: to a file when the terminal is the author's, else to standard output. */
export function createLog({ LONGHAND_LOG_LEVEL: level = "info" }: Variables, file?: string): Logger {
  if (!LEVELS.includes(level)) throw new SetupError(`LONGHAND_LOG_LEVEL must be one of ${LEVELS.join(", ")}.`);
  // Lines that cannot be written, as on a full disk, wait up to this length and are then dropped.
  const lines = destination({ dest: file ?? 1, mkdir: true, sync: true, mode: 0o600, maxLength: 1_000_000 });
  lines.on("error", () => {}).on("drop", () => lines.write(""));
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: pino.stdSerializers.err },
    },
    lines,
  );
}

/** Temporal's lines name a workflow, whose id is `novel-<id>` or `job-<id>`. */
function idsIn(workflowId: unknown): Record<string, string> {
  const [, type, id] = /^(novel|job)-(.+)$/.exec(String(workflowId)) ?? [];
  return id ? { [`${type}Id`]: id } : {};
}

/** Once in a process, before any worker: sends Temporal's own logs to ours, and leaves signals to us. */
export function installTemporalRuntime(log: Logger): void {
  // Temporal allows one runtime in a process, and a start that failed may be tried again.
  if (hasRuntime) return;
  hasRuntime = true;
  const write = (level: LogLevel, message: string, meta: Record<string, unknown> = {}): void => {
    const { taskToken: _token, ...fields } = meta;
    log[level.toLowerCase() as Lowercase<LogLevel>]({ ...idsIn(fields.workflowId), ...fields }, message);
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
