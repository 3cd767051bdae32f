/** What code finds wrong with a reply that fits its schema. */
export interface Objection {
  /** In the book's language, since it is put to the model. */
  message: string;
  /** The hand-off check that it fails, which is never waived. Without one, it is put to the model once, and the next reply stands. */
  fails?: string;
}
