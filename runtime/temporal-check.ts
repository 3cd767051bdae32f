import { Connection, isGrpcServiceError } from "@temporalio/client";
import { msToTs } from "@temporalio/common";
import { isListening, LOOPBACK } from "./ports.js";

const NAMESPACE = "default";
/** Temporal's own default forgets a finished workflow after a day. */
const RETENTION = msToTs("90 days");
const NOT_FOUND = 5;

/** Throws unless the server and its Web UI answer. On the way, it raises the namespace's retention. */
export async function checkTemporal(port: number, uiPort: number): Promise<void> {
  if (!(await isListening(port)) || !(await isListening(uiPort))) throw new Error("its ports are not open");
  const connection = Connection.lazy({
    address: `${LOOPBACK}:${port}`,
    // The caller does the retrying, since it knows whether the server is still alive.
    interceptors: [],
    channelArgs: { "grpc.enable_http_proxy": 0 },
  });
  try {
    await connection.withDeadline(Date.now() + 5000, async () => {
      await raiseRetention(connection);
      await askForHistory(connection);
    });
  } finally {
    await connection.close();
  }
}

async function raiseRetention({ workflowService }: Connection): Promise<void> {
  const { config } = await workflowService.describeNamespace({ namespace: NAMESPACE });
  if (Number(config?.workflowExecutionRetentionTtl?.seconds) >= Number(RETENTION.seconds)) return;
  await workflowService.updateNamespace({ namespace: NAMESPACE, config: { workflowExecutionRetentionTtl: RETENTION } });
}

/** The frontend answers before the history service can. "No such workflow" comes only from the latter. */
async function askForHistory({ workflowService }: Connection): Promise<void> {
  try {
    await workflowService.describeWorkflowExecution({ namespace: NAMESPACE, execution: { workflowId: "readiness" } });
  } catch (error) {
    const code: number | undefined = isGrpcServiceError(error) ? error.code : undefined;
    if (code !== NOT_FOUND) throw error;
  }
}
