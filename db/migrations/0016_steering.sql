-- How long after it was saved an edit is left unread, in case another save follows.
ALTER TABLE chapter_versions ADD COLUMN settle_ms integer NOT NULL DEFAULT 0;

ALTER TABLE overrides
  -- Who said where its words hold. Null until somebody has.
  ADD COLUMN scoped_by text DEFAULT 'author',
  ADD COLUMN is_unread boolean NOT NULL DEFAULT false,
  -- The take in which the coordinator reads it, or last did.
  ADD COLUMN take_id uuid;
CREATE INDEX overrides_unread ON overrides (novel_id, seq) WHERE is_unread AND withdrawn_at IS NULL;

-- An override that has parts reaches prompts only through them.
CREATE TABLE override_parts (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  override_id uuid NOT NULL REFERENCES overrides ON DELETE CASCADE,
  text text NOT NULL,
  from_chapter integer NOT NULL,
  to_chapter integer,
  forbid text[] NOT NULL,
  require text[] NOT NULL
);
CREATE INDEX override_parts_by_override ON override_parts (override_id);
CREATE INDEX override_parts_by_reach ON override_parts (novel_id, to_chapter);
