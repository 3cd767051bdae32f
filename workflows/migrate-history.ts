/** In the histories of release 0.1.0, a step's `takeRef` is named `job`. */
export function withTakeRef<Step extends object | null>(step: Step): Step {
  return step && "job" in step ? { ...step, takeRef: step.job } : step;
}
