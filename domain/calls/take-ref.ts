/** One round of a take, as an activity is told of it. */
export interface TakeRef {
  novelId: string;
  takeId: string;
  round: number;
}
