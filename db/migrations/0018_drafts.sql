-- Up Migration

-- Typing that is not yet a version. It has no number, so no change of order concerns it.
CREATE TABLE drafts (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  -- Null for the chapter after the last.
  serial integer,
  -- The chapter's label when the typing began, to know it by once the chapter has gone.
  label text NOT NULL,
  title text NOT NULL,
  text text NOT NULL,
  words integer NOT NULL,
  base_version integer NOT NULL,
  -- New with each write.
  stamp uuid NOT NULL,
  -- The editor that wrote it last, if that named itself.
  writer text,
  -- Why it is no longer its chapter's draft.
  set_aside text,
  saved_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX drafts_by_novel ON drafts (novel_id, seq);
CREATE UNIQUE INDEX drafts_one_to_a_chapter ON drafts (novel_id, coalesce(serial, 0)) WHERE set_aside IS NULL;

-- The day is the author's own, as in 2027-01-31. A target holds until a later day has one.
CREATE TABLE writing_days (
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  day text NOT NULL,
  words integer NOT NULL DEFAULT 0,
  target integer,
  PRIMARY KEY (novel_id, day)
);
