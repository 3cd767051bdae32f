import {
  type Client,
  type Connection,
  isGrpcServiceError,
  type Workflow,
  type WorkflowHandle,
  WorkflowNotFoundError,
  type WorkflowStartOptions,
} from "@temporalio/client";
import type { CommandName, ReceivedSignal } from "../../domain/runs/commands.js";
import type { FailedRun, WorkflowKind, Workflows } from "../../services/operations/workflows.js";
import {
  JOB_WORKFLOW_TYPE,
  jobWorkflowId,
  searchAttributes,
  signals,
  wake,
  WORKFLOW_TYPE,
  workflowId,
} from "../../workflows/messages.js";
import { payloadConverter } from "../../workflows/payload-converter.js";

/** Temporal is told after Postgres has the truth, so nobody need wait long for it: the sweeper makes up for a miss. */
const DEADLINE_MS = 3000;
const GRPC = { alreadyExists: 6, permissionDenied: 7, unimplemented: 12 };
const WORKFLOW_IDS = { novel: workflowId, job: jobWorkflowId };
const INDEXED_TYPES = { KEYWORD: 2, INT: 3 };

async function readFailure(handle: WorkflowHandle): Promise<FailedRun | undefined> {
  const { status, runId } = await handle.describe();
  if (status.name !== "FAILED") return undefined;
  const events = (await handle.fetchHistory()).events ?? [];
  const [lastSound] = events.filter((event) => event.workflowTaskCompletedEventAttributes).slice(-2, -1);
  const heardUpTo = Number(lastSound?.workflowTaskCompletedEventAttributes?.startedEventId ?? 0);
  const unheard = events.slice(heardUpTo).flatMap(({ eventId, eventTime, ...event }): ReceivedSignal[] => {
    const { signalName, input } = event.workflowExecutionSignaledEventAttributes ?? {};
    const name = Object.values(signals).find((signal) => signal.name === signalName)?.name as CommandName | undefined;
    const body: unknown = input?.payloads?.[0] && payloadConverter.fromPayload(input.payloads[0]);
    const arrival = { checkpointId: null, at: Number(eventTime?.seconds) * 1000 + (eventTime?.nanos ?? 0) / 1e6 };
    return name ? [{ id: `${runId}-${String(eventId)}`, name, body, arrival }] : [];
  });
  return { cause: events.at(-1)?.workflowExecutionFailedEventAttributes?.failure?.message ?? "", unheard };
}

export function createWorkflows(
  client: Client,
  { taskQueue, uiUrl }: { taskQueue: string; uiUrl: string | null },
): Workflows {
  const { namespace } = client.options;
  const connection = client.connection as Connection;
  const soon = <Result>(call: () => Promise<Result>): Promise<Result> =>
    client.withDeadline(Date.now() + DEADLINE_MS, call);
  let hasAttributes: boolean | undefined;

  async function prepare(): Promise<void> {
    try {
      const { customAttributes } = await soon(() => connection.operatorService.listSearchAttributes({ namespace }));
      const lacking = Object.values(searchAttributes).filter(({ name }) => !(name in customAttributes));
      const types = Object.fromEntries(lacking.map(({ name, type }) => [name, INDEXED_TYPES[type]]));
      if (lacking.length > 0)
        await soon(() => connection.operatorService.addSearchAttributes({ namespace, searchAttributes: types }));
      hasAttributes = true;
    } catch (error) {
      if (!isGrpcServiceError(error) || !Object.values(GRPC).includes(error.code)) throw error;
      // Another API may have added them since they were listed.
      hasAttributes = error.code === GRPC.alreadyExists;
    }
  }

  async function optionsFor(novelId: string): Promise<WorkflowStartOptions> {
    if (hasAttributes === undefined) await prepare();
    return {
      workflowId: workflowId(novelId),
      taskQueue,
      args: [{ novelId }],
      workflowIdConflictPolicy: "USE_EXISTING",
      typedSearchAttributes: hasAttributes ? [{ key: searchAttributes.status, value: "running" }] : undefined,
    };
  }

  return {
    prepare,
    async start(novelId) {
      const options = await optionsFor(novelId);
      await soon(() => client.workflow.start(WORKFLOW_TYPE, options));
    },
    async startJob(jobId) {
      const options = { workflowId: jobWorkflowId(jobId), taskQueue, args: [{ jobId }] };
      await soon(() =>
        client.workflow.start(JOB_WORKFLOW_TYPE, { ...options, workflowIdConflictPolicy: "USE_EXISTING" }),
      );
    },
    async signal({ novelId, id, name }) {
      const options = await optionsFor(novelId);
      const signal =
        name === "edit" ? { signal: wake.name, signalArgs: [] } : { signal: name, signalArgs: [{ commandId: id }] };
      await soon(() => client.workflow.signalWithStart<Workflow, unknown[]>(WORKFLOW_TYPE, { ...options, ...signal }));
    },
    listRunning: () =>
      client.withDeadline(Date.now() + 10 * DEADLINE_MS, async () => {
        const running = new Set<string>();
        const query = `WorkflowType IN ('${WORKFLOW_TYPE}', '${JOB_WORKFLOW_TYPE}') AND ExecutionStatus = 'Running'`;
        for await (const execution of client.workflow.list({ query })) running.add(execution.workflowId);
        return (kind: WorkflowKind, id: string) => running.has(WORKFLOW_IDS[kind](id));
      }),
    findFailure: (kind, id) =>
      soon(() => readFailure(client.workflow.getHandle(WORKFLOW_IDS[kind](id)))).catch((error: unknown) => {
        if (error instanceof WorkflowNotFoundError) return undefined;
        throw error;
      }),
    ping: () => soon(() => client.workflowService.describeNamespace({ namespace })),
    pageOf: (kind, id) =>
      uiUrl && `${uiUrl}/namespaces/${encodeURIComponent(namespace)}/workflows/${WORKFLOW_IDS[kind](id)}`,
  };
}
