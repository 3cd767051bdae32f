import type { ActivityInterceptors } from "@temporalio/worker";

/** Puts the novel's id on whatever an activity logs. A job's workflow id does not hold it, but its steps' input does. */
export function logNovelId(): ActivityInterceptors {
  let novelId: string | undefined;
  return {
    inbound: {
      execute(input, next) {
        novelId = (input.args[0] as { novelId?: string } | undefined)?.novelId;
        return next(input);
      },
    },
    outbound: { getLogAttributes: (input, next) => next({ ...input, ...(novelId && { novelId }) }) },
  };
}
