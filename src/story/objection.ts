/** What code finds wrong with a reply that fits its schema. */
export interface Objection {
  /** In the book's language, since it is put to the model. */
  message: string;
  /** A binding objection is never waived. Any other is put to the model once, and the next reply then stands. */
  binding: boolean;
}
