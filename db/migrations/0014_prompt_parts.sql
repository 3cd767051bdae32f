-- Up Migration

-- What many prompts of a novel begin with, such as a whole chapter, is journaled once. A request names it by its digest.
CREATE TABLE prompt_parts (
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  digest text NOT NULL,
  text text NOT NULL,
  PRIMARY KEY (novel_id, digest)
);
